// A stand-in for package:collection. The generated models use it only in `==`.

import 'dart:convert';

class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}
