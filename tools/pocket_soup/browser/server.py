"""Serving the site from memory, to this computer only."""

import errno
import os
import socket
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from pocket_soup.build import Files
from pocket_soup.errors import SoupError

# Saves belong to an address, so the usual port stays the same from one day to the next.
USUAL_PORT = 8642
_HOST = "127.0.0.1"
# Not mimetypes, which on Windows believes a registry that often calls .js plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = os.name == "posix"  # On Windows it would share a port that is in use.
    request_queue_size = 64  # The page's worker asks for every file at once.

    def __init__(self, files: Files, port: int) -> None:
        self.files = files
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            cause = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
            raise SoupError(
                f"Port {port} {cause}. Stop what is using it, or choose another with --port."
            ) from error

    @property
    def address(self) -> str:
        return f"http://{_HOST}:{self.server_address[1]}/"

    def handle_error(
        self, request: socket.socket | tuple[bytes, socket.socket], client_address: Any
    ) -> None:
        """Stay quiet when a browser hangs up in mid-file."""


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = self.server.files[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, _TYPES[".txt"]))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the address."""
