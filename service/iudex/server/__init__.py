"""The process around the application: settings, gunicorn, logs and metrics."""
