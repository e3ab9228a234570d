"""JSON in: text, strict decoding, tolerated forms and packed states."""
