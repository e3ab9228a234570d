"""The HTTP service. A request goes one way: bytes, checked request, state, rules, parts, bytes."""
