"""A value for compiled code that holds one signed byte for each of 32 games.

It is an LLVM vector, so it becomes whatever SIMD the processor has. Operators work lane by lane,
with lanes on the left and lanes or a number on the right. A comparison gives -1 for true, else 0.
"""

# mypy: allow-untyped-decorators, allow-subclassing-any

import operator
from typing import Any

import numba.core.cgutils
import numba.extending
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types

LANES = 32
PIECE = 16
"""How many entries of a table AVX2 can look up at once."""

Lanes = Any

_extending: Any = numba.extending
_cgutils: Any = numba.core.cgutils

_BYTE, _INDEX = ir.IntType(8), ir.IntType(32)
_VECTOR = ir.VectorType(_BYTE, LANES)


class _LanesType(types.Type):
    pass


_LANES = _LanesType("Lanes")


@_extending.register_model(_LanesType)
class _Model(_extending.models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _repeated(builder: Any, vector: Any) -> Any:
    places = [lane % vector.type.count for lane in range(LANES)]
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, LANES), places))


def _as_lanes(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    return _repeated(builder, builder.bitcast(builder.trunc(value, _BYTE), ir.VectorType(_BYTE, 1)))


def _is_true(builder: Any, mask: Any) -> Any:
    return builder.icmp_signed("<", mask, _VECTOR(None))


def _pointer(context: Any, builder: Any, kind: Any, array: Any, to: Any, index: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, to.as_pointer()), [index])


def _define(function: Any, instruction: str) -> None:
    @_extending.type_callable(function)
    def typing(context: Any) -> Any:
        return lambda left, right: _LANES if left == _LANES else None

    @_extending.lower_builtin(function, _LanesType, _LanesType)
    @_extending.lower_builtin(function, _LanesType, types.Integer)
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, right = (_as_lanes(builder, value) for value in values)
        if instruction.isidentifier():
            return getattr(builder, instruction)(left, right)
        return builder.sext(builder.icmp_signed(instruction, left, right), _VECTOR)


for _name, _instruction in {
    "add": "add",
    "sub": "sub",
    "and": "and_",
    "or": "or_",
    "rshift": "lshr",
}.items():
    _define(getattr(operator, f"__{_name}__"), _instruction)
    _define(getattr(operator, f"__i{_name}__"), _instruction)
for _name, _instruction in {"eq": "==", "gt": ">", "lt": "<"}.items():
    _define(getattr(operator, _name), _instruction)

_intrinsic: Any = _extending.intrinsic


@_intrinsic
def every(typing: Any, number: Any) -> Any:
    """The same number in every lane."""
    return _LANES(types.int64), lambda context, builder, _, values: _as_lanes(builder, *values)


@_intrinsic
def where(typing: Any, mask: Any, yes: Any, no: Any) -> Any:
    """Chooses between lanes or numbers, or between two tuples of lanes."""
    several = isinstance(yes, types.UniTuple)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        chosen = _is_true(builder, values[0])
        if not several:
            return builder.select(chosen, *(_as_lanes(builder, each) for each in values[1:]))
        pairs = zip(*(_cgutils.unpack_tuple(builder, each) for each in values[1:]), strict=True)
        return _cgutils.pack_array(builder, [builder.select(chosen, *pair) for pair in pairs])

    return (yes if several else _LANES)(mask, yes, no), emit


@_intrinsic
def bits(typing: Any, mask: Any) -> Any:
    """A number with one bit for each lane that is true."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        packed = builder.bitcast(_is_true(builder, *values), ir.IntType(LANES))
        return builder.zext(packed, ir.IntType(64))

    return types.int64(mask), emit


@_intrinsic
def load(typing: Any, rows: Any, row: Any) -> Any:
    """From an array of bytes whose last dimension is the lanes."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        array, index = values
        return builder.load(_pointer(context, builder, rows, array, _VECTOR, index), align=1)

    return _LANES(rows, types.int64), emit


@_intrinsic
def store(typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        array, index, value = values
        place = _pointer(context, builder, rows, array, _VECTOR, index)
        builder.store(_as_lanes(builder, value), place, align=1)
        return context.get_dummy_value()

    return types.none(rows, types.int64, lanes), emit


@_intrinsic
def look_up(typing: Any, table: Any, pieces: Any, piece: Any, entry: Any) -> Any:
    """Each lane's entry of a table that is cut into an even number of pieces of `PIECE` bytes."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        array, pieces, piece, entry = values
        start = _pointer(context, builder, table, array, _BYTE, _INDEX(0))
        if "+avx2" in context.codegen().magic_tuple()[2].split(","):
            return _piece_by_piece(builder, start, pieces, piece, entry)
        return _lane_by_lane(builder, start, piece, entry)

    return _LANES(table, types.int64, _LANES, _LANES), emit


def _piece_by_piece(builder: Any, table: Any, pieces: Any, piece: Any, entry: Any) -> Any:
    """Try every piece in every lane, which still beats 32 separate loads."""
    number, binary = pieces.type, ir.FunctionType(_VECTOR, [_VECTOR, _VECTOR])
    shuffle = _cgutils.get_or_insert_function(builder.module, binary, "llvm.x86.avx2.pshuf.b")
    table = builder.bitcast(table, ir.VectorType(_BYTE, PIECE).as_pointer())
    found = _cgutils.alloca_once_value(builder, _VECTOR(None))
    tried = _cgutils.alloca_once_value(builder, _VECTOR(None))
    with _cgutils.for_range_slice(builder, number(0), pieces, number(2)) as (pair, _):
        for index in (pair, builder.add(pair, number(1))):
            entries = _repeated(builder, builder.load(builder.gep(table, [index]), align=1))
            wanted = builder.icmp_signed("==", piece, builder.load(tried))
            entries = builder.call(shuffle, [entries, entry])
            builder.store(builder.select(wanted, entries, builder.load(found)), found)
            builder.store(builder.add(builder.load(tried), _VECTOR([1] * LANES)), tried)
    return builder.load(found)


def _lane_by_lane(builder: Any, table: Any, piece: Any, entry: Any) -> Any:
    wide = ir.VectorType(ir.IntType(16), LANES)
    starts = builder.mul(builder.zext(piece, wide), wide([PIECE] * LANES))
    places, found = builder.add(starts, builder.zext(entry, wide)), _VECTOR(None)
    for lane in map(_INDEX, range(LANES)):
        place = builder.zext(builder.extract_element(places, lane), _INDEX)
        found = builder.insert_element(found, builder.load(builder.gep(table, [place])), lane)
    return found
