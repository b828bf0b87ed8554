"""The routes, functions and table that template.yaml declares."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

PATH = Path(__file__).with_name("template.yaml")


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    handler: str
    timeout: int
    environment: dict[str, str]
    routes: list[str]  # such as "GET /games/{id}"

    @property
    def module(self) -> str:
        return self.handler.rpartition(".")[0]

    @property
    def uses_table(self) -> bool:
        return "TABLE_NAME" in self.environment


class _Loader(yaml.SafeLoader):
    """Reads a short form such as `!Ref Name` as `{"Ref": "Name"}`."""


def _short_form(loader: yaml.SafeLoader, tag: str, node: yaml.Node) -> dict[str, Any]:
    return {tag: loader.construct_sequence(node) if isinstance(node, yaml.SequenceNode) else node.value}


_Loader.add_multi_constructor("!", _short_form)
TEMPLATE: dict[str, Any] = yaml.load(PATH.read_bytes(), _Loader)


@cache
def functions() -> list[Function]:
    return [read_function(*each) for each in resources("AWS::Serverless::Function").items()]


def resources(kind: str) -> dict[str, dict[str, Any]]:
    """The properties of each resource of a type, by its logical id."""
    return {name: each["Properties"] for name, each in TEMPLATE["Resources"].items() if each["Type"] == kind}


def read_function(name: str, own_properties: dict[str, Any]) -> Function:
    properties = TEMPLATE["Globals"]["Function"] | own_properties
    variables = properties.get("Environment", {}).get("Variables", {})
    events = [event["Properties"] for event in properties.get("Events", {}).values()]
    return Function(
        name=name,
        handler=properties["Handler"],
        timeout=properties["Timeout"],
        environment={key: _resolve(value) for key, value in variables.items()},
        routes=[f"{event['Method']} {event['Path']}" for event in events],
    )


def _resolve(value: object) -> str:
    """As in `sam local`, a name stands for a parameter's default, and otherwise for itself."""
    match value:
        case {"Ref": str(name)}:
            return str(TEMPLATE["Parameters"].get(name, {}).get("Default", name))
        case {"Sub": str(text)}:
            return re.sub(r"\${(.+?)}", lambda name: _resolve({"Ref": name[1]}), text)
    return str(value)
