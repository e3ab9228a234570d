package org.openapitools.jackson.nullable;

/**
 * A stand-in for the class of jackson-databind-nullable, which only Maven Central has: a field
 * that is left out, or null, or a value. It has what generated clients call, and no more.
 */
public record JsonNullable<T>(T get, boolean isPresent) {
  public static <T> JsonNullable<T> undefined() {
    return new JsonNullable<>(null, false);
  }

  public static <T> JsonNullable<T> of(T value) {
    return new JsonNullable<>(value, true);
  }

  public T orElse(T other) {
    return isPresent ? get : other;
  }
}
