"""The report's page. It loads nothing: the style, font and plots are all inside."""

import base64
from importlib.resources import files

import jinja2

from trumps.lab import wording
from trumps.lab.report import plots
from trumps.lab.results import Simulation


def page(result: Simulation) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    font = files("trumps").joinpath("web/static/fonts/fredoka-latin.woff2").read_bytes()
    return templates.get_template("page.html").render(
        result=result,
        words=wording,
        font=base64.b64encode(font).decode(),
        lengths=plots.lengths(result),
        finished=plots.finished(result),
    )
