"""The routes, functions and table that template.yaml declares."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

PATH = Path(__file__).with_name("template.yaml")


@dataclass(frozen=True)
class Function:
    name: str
    handler: str
    timeout: int
    environment: dict[str, str]
    routes: list[str]  # such as "GET /games/{id}"


class _Loader(yaml.SafeLoader):
    """Reads a short form such as `!Ref Name` as `{"Ref": "Name"}`."""


def _short_form(loader: yaml.SafeLoader, tag: str, node: yaml.Node) -> dict[str, Any]:
    return {tag: loader.construct_sequence(node) if isinstance(node, yaml.SequenceNode) else node.value}


_Loader.add_multi_constructor("!", _short_form)
TEMPLATE: dict[str, Any] = yaml.load(PATH.read_bytes(), _Loader)


def functions() -> list[Function]:
    return [_function(name, properties) for name, properties in _resources("AWS::Serverless::Function")]


def table_definition() -> dict[str, Any]:
    """Arguments for DynamoDB's CreateTable. As in `sam local`, the table is named by its logical id."""
    [(name, properties)] = _resources("AWS::DynamoDB::Table")
    return {"TableName": name} | {
        key: properties[key] for key in ("AttributeDefinitions", "KeySchema", "BillingMode")
    }


def _resources(kind: str) -> list[tuple[str, dict[str, Any]]]:
    return [
        (name, found["Properties"]) for name, found in TEMPLATE["Resources"].items() if found["Type"] == kind
    ]


def _function(name: str, own_properties: dict[str, Any]) -> Function:
    properties = TEMPLATE["Globals"]["Function"] | own_properties
    variables = properties.get("Environment", {}).get("Variables", {})
    events = [event["Properties"] for event in properties["Events"].values()]
    return Function(
        name=name,
        handler=properties["Handler"],
        timeout=properties["Timeout"],
        environment={key: _resolve(value) for key, value in variables.items()},
        routes=[f"{event['Method']} {event['Path']}" for event in events],
    )


def _resolve(value: str | dict[str, str]) -> str:
    """A reference stands for a parameter's default or a resource's logical id."""
    if not isinstance(value, dict):
        return str(value)
    return str(TEMPLATE["Parameters"].get(value["Ref"], {}).get("Default", value["Ref"]))
