"""Turns numpydoc docstrings into the Markdown of reference.ipynb."""

import inspect
import re
import textwrap
from collections import ChainMap
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import Any

from IPython.display import Markdown


def members(name: str) -> Iterator[tuple[str, Any]]:
    """The function or class `deltric.name`, and then a class's own public methods."""
    item = resolve_name(f"deltric.{name}")
    yield name, item
    if inspect.isclass(item):
        ours = [base for base in item.__mro__ if base.__module__.startswith("deltric.")]
        methods = ChainMap(*map(vars, ours))
        for method in sorted(methods, key=lambda method: (method != "fit", method)):
            if inspect.isfunction(methods[method]) and not method.startswith(("_", "set_")):
                yield f"{item.__name__}.{method}", methods[method]


def call(name: str, item: Any) -> str:
    """The signature without annotations, wrapped to fit the page."""
    parameters = inspect.signature(item).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    inside = str(inspect.Signature(bare))[1:-1]
    if len(name + inside) > 78:
        inside = "\n" + textwrap.indent(textwrap.fill(inside, 76), "    ") + "\n"
    return f"```python\n{name}({inside})\n```"


def markdown(docstring: str) -> str:
    """A numpydoc docstring as Markdown that JupyterLab and Quarto read alike."""
    summary, *parts = re.split(r"^(\w+)\n-{3,}\n", docstring, flags=re.MULTILINE)
    blocks = [summary.strip()]
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        if title == "Examples":
            body = f"```python\n{body.strip()}\n```"
        elif title in ("Parameters", "Attributes", "Returns"):
            body = re.sub(r"^(\S.*?)(?: : (.*))?$", r"- **`\1`** \2\\", body, flags=re.MULTILINE)
            body = re.sub(r" ?\\$(?!\n    )", "", body, flags=re.MULTILINE).replace('"', r"\"")
        blocks += [f"**{title}**", body.strip()]
    return "\n\n".join(blocks)


def document(*names: str) -> Markdown:
    """A heading, signature and docstring for each function or class, and each method."""
    blocks = []
    for name in names:
        for title, item in members(name):
            level, prefix = ("###", "deltric.") if title == name else ("####", "")
            text = markdown(inspect.getdoc(item) or "")
            blocks += [f"{level} {title}", call(prefix + title, item), text]
    return Markdown("\n\n".join(blocks))
