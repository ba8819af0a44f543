/** Works a thing out once for each object, such as a level, which must then never change. */
export function remembered<Key extends object, Value extends object>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (!value) known.set(key, (value = workOut(key)));
    return value;
  };
}
