import { useDemo, withDemoId } from "./demo.js";
import { resolved } from "./references.js";

const root = new URL(".", location.href).href;

async function resolveSubtree(document, path) {
  return { spec: withDemoId(resolved(document, path)), errors: [] };
}

window.SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  plugins: [{ fn: { resolveSubtree } }],
  // Colouring a state takes longer than all the rest of opening an operation.
  syntaxHighlight: false,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  // By default it would send the document's address to a validator on the internet.
  validatorUrl: null,
  // Behind a proxy that cuts off a path prefix, only the page knows where the service is.
  requestInterceptor(request) {
    const { href, pathname, search } = new URL(request.url, root);
    request.url = href.startsWith(root) ? href : root + pathname.slice(1) + search;
    return useDemo(request);
  },
});
