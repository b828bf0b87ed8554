"""Join the browser client's sources into one document, so that a load is one call and cannot mix releases.

The scripts are ES modules of a plain kind: named imports, exported declarations, and no cycles.
"""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_STYLESHEET = '<link rel="stylesheet" href="styles/main.css">'
_SCRIPT = '<script type="module" src="scripts/main.js"></script>'
_CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*+\*/)\n", re.MULTILINE)


class Bundle(NamedTuple):
    """The hashes are those by which a Content-Security-Policy allows the inline script and style."""

    html: str
    script_hash: str
    style_hash: str


def bundle(folder: Path) -> Bundle:
    style = _CSS_IMPORT.sub(
        lambda rule: _read(folder / "styles" / rule[1]), _read(folder / "styles/main.css")
    )
    modules: dict[Path, str] = {}
    _link((folder / "scripts/main.js").resolve(), modules)
    script = "".join(modules.values())
    html = (folder / "index.html").read_text("utf-8")
    html = html.replace(_STYLESHEET, f"<style>{style}</style>")
    html = html.replace(_SCRIPT, f'<script type="module">{script}</script>')
    return Bundle(html, _hash(script), _hash(style))


def _link(path: Path, modules: dict[Path, str]) -> str:
    """Add a module after those that it imports, in a scope of its own. Returns the name of its exports."""

    def bind(statement: re.Match[str]) -> str:
        return f"const {statement[1]} = {_link((path.parent / statement[2]).resolve(), modules)};"

    name = f"${path.parent.name}_{path.stem}"
    if path not in modules:
        source = _IMPORT.sub(bind, _read(path))
        exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
        body = _EXPORT.sub(r"\1", source)
        modules[path] = f"const {name} = (() => {{\n{body}return {{{exports}}};\n}})();\n"
    return name


def _read(path: Path) -> str:
    return _COMMENT_LINES.sub("", path.read_text("utf-8"))


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
