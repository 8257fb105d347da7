"""The built site on a port of this machine, from a server that can fail or change its files."""
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

from game import ROOT

SITE = ROOT / "build" / "site"


class SiteServer:
    def __init__(self) -> None:
        self.reset()
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments: Any) -> None:
                super().__init__(*arguments, directory=str(site.folder))

            def do_GET(self) -> None:
                name = urlsplit(self.path).path[1:]
                if site.down or name in site.dropped:
                    return  # which closes the connection
                del self.headers["If-Modified-Since"]  # two versions may be a moment apart
                site.served.append(self.path[1:])
                super().do_GET()

            def log_message(self, format: str, *args: Any) -> None:
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.address = f"http://127.0.0.1:{self.server.server_port}/"

    def reset(self) -> None:
        self.folder = SITE
        self.down = False
        self.dropped: set[str] = set()
        self.served: list[str] = []  # with any query, which only the page adds

    def close(self) -> None:
        self.server.shutdown()
        self.server.server_close()
