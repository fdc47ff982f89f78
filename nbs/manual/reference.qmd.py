"""---
title: API reference
description: The public classes and functions, from their docstrings.
---"""

# nbdev runs this script when it builds the site, and makes a page of what it prints.
import inspect
import re
import textwrap
from collections import ChainMap
from pkgutil import resolve_name

SECTIONS = {
    "Estimators": ["DelTriC", "NSCABDT", "DelTriCOutlierDetector"],
    "Pictures": [
        *(f"plot.{name}" for name in ("clusters", "tree", "profile", "stages", "stage")),
        *(f"plot.{name}" for name in ("points", "values", "edges")),
        "widgets.explore",
    ],
    "Integrations": [
        "tl.deltric",
        *(f"topics.{name}" for name in ("name_layers", "topic_probabilities", "Online")),
        *(f"distributed.{name}" for name in ("cluster", "Clustering", "TwoPass")),
    ],
    "Your own data in the papers' tables": [
        "experiments.data.Dataset",
        *(f"experiments.report.{name}" for name in ("evaluate", "beside", "compare")),
        "experiments.style.save",
    ],
}


def markdown(docstring: str) -> str:
    """A numpydoc docstring as Markdown."""
    summary, *parts = re.split(r"^(\w+)\n-{3,}\n", docstring, flags=re.MULTILINE)
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        if title == "Examples":
            body = f"```python\n{body.strip()}\n```"
        elif title in ("Parameters", "Attributes", "Returns"):
            body = re.sub(r"^(\S.*?)(?: : (.*))?$", r"\n- **`\1`** \2\\", body, flags=re.MULTILINE)
            body = re.sub(r"\\$(?!\n    )", "", body, flags=re.MULTILINE).replace('"', r"\"")
        summary += f"\n\n**{title}**\n\n{body}"
    return summary


def show(name: str, item: object, level: int) -> None:
    """Print the heading, signature and docstring of a function, or a class and its methods."""
    parameters = inspect.signature(item).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    call = f"{name}{inspect.Signature(bare)}"
    if len(call) > 90:
        call = (
            f"{name}(\n"
            + textwrap.indent(textwrap.fill(call[len(name) + 1 : -1], 86), "    ")
            + "\n)"
        )
    print(f"{'#' * level} {name.removeprefix('deltric.')}\n\n```python\n{call}\n```\n")
    print(markdown(inspect.getdoc(item)), end="\n\n")
    if inspect.isclass(item):
        ours = [base for base in item.__mro__ if base.__module__.startswith("deltric.")]
        for method, function in ChainMap(*map(vars, ours)).items():
            if inspect.isfunction(function) and not method.startswith(("_", "set_")):
                show(f"{item.__name__}.{method}", function, level + 1)


print("The estimators also have scikit-learn's `fit_predict`, `get_params` and `set_params`.\n")
for section, names in SECTIONS.items():
    print(f"## {section}\n")
    for name in names:
        show(f"deltric.{name}", resolve_name(f"deltric.{name}"), 3)
