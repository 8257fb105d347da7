"""stamp_site.py FOLDER: ties the installed site's files to each other by their hashes.

The page asks for each file by version, so no cache can answer with an older one, and checks its
hash. The service worker gets the list of what to store.
"""
import base64
import hashlib
import json
import re
import sys
from pathlib import Path


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def version_of(files: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]


def stamp_page(page: str, files: dict[str, str]) -> str:
    query = f"?v={version_of(files)}"
    scripts = [name for name in files if name.endswith(".js")]
    import_map = {"imports": {f"./{name}": f"./{name}{query}" for name in scripts},
                  "integrity": {f"./{name}{query}": files[name] for name in scripts}}
    page = page.replace('"importmap">{}<', f'"importmap">{json.dumps(import_map)}<')
    return re.sub(r'\b(href|src)="([\w.]+\.(?:js|css|wasm))"',
                  lambda match: f'{match[1]}="{match[2]}{query}" integrity="{files[match[2]]}"',
                  page)


def stamp(site: Path) -> None:
    page, worker = site / "index.html", site / "worker.js"
    paths = sorted([*site.glob("*.*"), *site.glob("editor/*")])
    files = {path.relative_to(site).as_posix(): integrity(path.read_bytes())
             for path in paths if path not in (page, worker)}
    page.write_bytes(stamp_page(page.read_bytes().decode(), files).encode())
    files[""] = integrity(page.read_bytes())
    heading = f'const VERSION = "{version_of(files)}";\nconst FILES = {json.dumps(files)};\n'
    worker.write_bytes(heading.encode() + worker.read_bytes())


if __name__ == "__main__":
    stamp(Path(sys.argv[1]))
