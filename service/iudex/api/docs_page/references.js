// Swagger UI's own resolver for OpenAPI 3.1 takes seconds to open an operation. Our references
// all lie within the document, and make no circle, so following them is quick.

function at(document, path) {
  return path.reduce((part, key) => part?.[key], document);
}

function expanded(document, value) {
  if (Array.isArray(value)) {
    return value.map((item) => expanded(document, item));
  }
  if (value === null || typeof value !== "object") {
    return value;
  }
  const { $ref, ...rest } = value;
  const fields = Object.entries(rest).map(([key, item]) => [key, expanded(document, item)]);
  // `$$ref` is where Swagger UI looks for a schema's name.
  const target = $ref && { ...resolved(document, $ref.split("/").slice(1)), $$ref: $ref };
  return { ...target, ...Object.fromEntries(fields) };
}

/** The part of the document at a path of keys, with every reference replaced by its target. */
export function resolved(document, path) {
  return expanded(document, at(document, path));
}
