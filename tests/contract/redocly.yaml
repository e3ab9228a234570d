extends: [recommended-strict]
rules:
  # The project's owner has not chosen a licence.
  info-license: "off"
  info-license-strict: "off"
telemetry: "off"
