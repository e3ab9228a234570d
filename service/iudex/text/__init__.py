"""Sentences from ids and facts. The words are in Fluent files, a folder for each language."""
