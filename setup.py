"""Build the package that settings.ini describes."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

settings = ConfigParser(converters={"lines": str.split})
settings.read_string(Path(__file__).with_name("settings.ini").read_text(encoding="utf-8"))

setup(
    version=settings["deltric"]["version"],
    install_requires=settings["deltric"].getlines("requirements"),
    extras_require={name: settings["extras"].getlines(name) for name in settings["extras"]},
)
