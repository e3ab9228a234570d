package org.openapitools.jackson.nullable;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.*;
import java.io.IOException;
import java.util.List;

/** Reads and writes the stand-in. A field that is undefined is left out, and null is written. */
public class JsonNullableModule extends SimpleModule {
  public JsonNullableModule() {
    addDeserializer(JsonNullable.class, new Reader(null));
    setSerializerModifier(
        new BeanSerializerModifier() {
          @Override
          public List<BeanPropertyWriter> changeProperties(
              SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> fields) {
            fields.replaceAll(
                field -> field.getType().hasRawClass(JsonNullable.class) ? new Writer(field) : field);
            return fields;
          }
        });
  }

  private static class Writer extends BeanPropertyWriter {
    Writer(BeanPropertyWriter field) {
      super(field);
    }

    @Override
    public void serializeAsField(Object bean, JsonGenerator json, SerializerProvider provider)
        throws Exception {
      if (get(bean) instanceof JsonNullable<?> field && field.isPresent()) {
        provider.defaultSerializeField(getName(), field.get(), json);
      }
    }
  }

  private static class Reader extends JsonDeserializer<JsonNullable<?>>
      implements ContextualDeserializer {
    private final JavaType held;

    Reader(JavaType held) {
      this.held = held;
    }

    @Override
    public Reader createContextual(DeserializationContext context, BeanProperty field) {
      return new Reader(field.getType().containedType(0));
    }

    @Override
    public JsonNullable<?> deserialize(JsonParser json, DeserializationContext context)
        throws IOException {
      return JsonNullable.of(context.readValue(json, held));
    }

    @Override
    public JsonNullable<?> getNullValue(DeserializationContext context) {
      return JsonNullable.of(null);
    }
  }
}
