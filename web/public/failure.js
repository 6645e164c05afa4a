// Shows the page's plain message if the app fails before it has drawn anything; once it has, it
// removes the message. This is kept out of the bundle, which an old browser may not even parse.
function showFailure() {
  const message = document.getElementById("failure");
  if (message) message.hidden = false;
}

addEventListener("unhandledrejection", showFailure);
addEventListener("error", showFailure);
// A script that cannot be fetched reports it on its element alone.
document.querySelector("script[type=module]").addEventListener("error", showFailure);
if (!("noModule" in HTMLScriptElement.prototype)) showFailure();
