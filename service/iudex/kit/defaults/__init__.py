"""The defaults behind `define`. None of these modules is public."""
