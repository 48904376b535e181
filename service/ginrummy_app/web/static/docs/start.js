// With a validator, the page would send the document's address to an outside host.
SwaggerUIBundle({ url: "openapi.json", dom_id: "#spec", validatorUrl: null, tryItOutEnabled: true });
