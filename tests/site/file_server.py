"""A plain file server on loopback, which has the site under a path. It can hold a file back, or cut it short."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from ginrummy_site.build import write_site

PATH = "club/gin rummy"


class FileServer:
    def __init__(self, folder, files):
        self._folder = folder
        self.publish(files)
        self.requested = []
        self.headers = {}  # Added to every reply.
        self.folders = "index"  # Or "refused" or "listed". Under "only", index.html is redirected to its folder.
        self.cut = None  # A file whose name has this in it stops halfway, and the connection closes.
        self.held = None  # This one stops halfway until `release`.
        self._released = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/{PATH}/".replace(" ", "%20")
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def publish(self, files):
        write_site(files, self._folder / PATH)

    def times_requested(self, name):
        return sum(name in path for path in self.requested)

    def release(self):
        self._released.set()

    def send(self, path, content, connection):
        half = len(content) // 2
        connection.write(content[:half])
        if self.held and self.held in path:
            self._released.wait()
        if not (self.cut and self.cut in path):
            connection.write(content[half:])

    def stop(self):
        self.release()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, files, *arguments, **options):
        self._files = files
        super().__init__(*arguments, **options)

    def send_head(self):
        folders = self._files.folders
        if self.path.endswith("/") and folders == "refused":
            return self.send_error(403)
        if self.path.endswith("/") and folders == "listed":
            return self.list_directory(self.translate_path(self.path))
        if self.path.endswith("/index.html") and folders == "only":
            self.send_response(308)
            self.send_header("Location", "./")
            return self.end_headers()
        return super().send_head()

    def guess_type(self, path):
        """As on an old host, only the page's own kinds of file have a media type."""
        return "application/octet-stream" if path.endswith((".wasm", ".mjs")) else super().guess_type(path)

    def end_headers(self):
        for name, value in self._files.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def copyfile(self, source, outputfile):
        self._files.send(self.path, source.read(), outputfile)

    def log_message(self, *_):
        self._files.requested.append(self.path)
