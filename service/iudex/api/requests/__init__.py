"""marshmallow schemas for request bodies. Each loads a typed request."""
