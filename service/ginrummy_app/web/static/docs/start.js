// The service may be under a path prefix that only the browser knows, so "Try it out" is told where it is.
const root = new URL("../..", document.currentScript.src).href;

fetch(`${root}openapi.json`)
  .then((response) => response.json())
  .then((spec) => {
    spec.servers = [{ url: root.slice(0, -1) }];
    // With a validator, the page would send the document's address to an outside host.
    SwaggerUIBundle({ spec, dom_id: "#spec", validatorUrl: null, tryItOutEnabled: true });
  })
  .catch(() => {
    document.querySelector("#spec").textContent = "The API's document could not be loaded. Reload to try again.";
  });
