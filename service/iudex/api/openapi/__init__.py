"""The OpenAPI document and the JSON Schemas, generated from the code."""
