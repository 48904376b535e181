// A stand-in for package:http, over dart:io, with only what the generated client names.

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class Client {
  Future<HttpClientResponse> send(AbortableRequest request) async {
    final connection = HttpClient();
    final sent = await connection.openUrl(request.method, request.url);
    request.headers.forEach(sent.headers.set);
    sent.contentLength = request.bodyBytes.length;
    sent.add(request.bodyBytes);
    final response = await sent.close();
    connection.close();
    return response;
  }
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];

  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> fields) => throw UnimplementedError();
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);

  final int statusCode;
  final Map<String, String> headers;
  final Uint8List bodyBytes;

  String get body => utf8.decode(bodyBytes);

  static Future<Response> fromStream(HttpClientResponse response) async {
    final bytes = Uint8List.fromList(await response.expand((chunk) => chunk).toList());
    return Response(response.statusCode, {'content-type': '${response.headers.contentType}'}, bytes);
  }
}

class ClientException implements Exception {}

// The generated client names these for uploads, which this API does not have.

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class MultipartRequest extends AbortableRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});

  final fields = <String, String>{};
  final files = <MultipartFile>[];
}

typedef AbortableMultipartRequest = MultipartRequest;

class AbortableStreamedRequest extends AbortableRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  int? contentLength;
  EventSink<List<int>> get sink => throw UnimplementedError();
}
