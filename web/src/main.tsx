import { render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import { App } from "./shell/App";

render(<App />, document.getElementById("app") ?? document.body);
