const root = new URL(".", location.href).href;

window.SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  // By default it would send the document's address to a validator on the internet.
  validatorUrl: null,
  // Behind a proxy that cuts off a path prefix, only the page knows where the service is.
  requestInterceptor(request) {
    const { href, pathname, search } = new URL(request.url, root);
    request.url = href.startsWith(root) ? href : root + pathname.slice(1) + search;
    return request;
  },
});
