"""Answers that gain keys, though programs unpack them as tuples."""

from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    _Base = Any  # whichever named tuple comes next among the bases
else:
    _Base = object


class Extended(_Base):  # type: ignore[misc]
    """Goes before a named tuple among a class's bases. The class declares each later key with its default.

    The tuple keeps its length. A later key that was set counts in all other ways.

    >>> from collections import namedtuple
    >>> class Point(Extended, namedtuple("Point", "x y")):
    ...     z = None
    >>> x, y = point = Point(1, 2)._replace(z=3)
    >>> point, point._asdict(), point == Point(1, 2), point == (1, 2)
    (Point(x=1, y=2, z=3), {'x': 1, 'y': 2, 'z': 3}, False, True)
    """

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True)) | vars(self)

    def _replace(self, /, **changes: Any) -> Self:
        keys = self._asdict() | changes
        changed: Self = self._make(map(keys.pop, self._fields))
        if unknown := [key for key in keys if not hasattr(self, key)]:
            raise ValueError(f"Got unexpected field names: {unknown}")
        changed.__dict__.update(keys)
        return changed

    __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        same: bool = super().__eq__(other)
        return same and vars(self) == vars(other) if isinstance(other, Extended) else same

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in self._asdict().items())})"
        )
