"""A launcher that runs the real kernel source on CPU tensors, under Triton's interpreter."""

import os
import sys
import warnings
from dataclasses import replace
from functools import cache
from importlib import import_module
from types import SimpleNamespace

import numpy as np

from kda_aot.catalog.arguments import Param
from kda_aot.catalog.registry import default_plans
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.runtime.launching import Launcher, Loaded

# No dependent launch and no Gluon, neither of which can be interpreted.
TARGET = TARGETS["sm80"]
_NUMPY_TYPES = {"i32": np.int32, "i64": np.int64, "fp32": np.float32}


@cache
def import_interpreter():
    """Import Triton for interpreting, and mend its bf16 arithmetic, which works on raw bits and truncates."""
    if "triton.language" in sys.modules:
        import triton

        if type(triton.language.sum).__name__ != "InterpretedFunction":
            raise RuntimeError("Triton was imported for compiling; this process cannot interpret")
    os.environ["TRITON_INTERPRET"] = "1"
    import triton
    import triton.language as tl
    from triton.runtime import interpreter

    triton.knobs.runtime.interpret = True
    os.environ.pop("TRITON_INTERPRET")  # child processes must compile
    builder, handle = interpreter.InterpreterBuilder, interpreter.TensorHandle
    cast, dot, binary_op, patch = (
        builder.cast_impl,
        builder.create_dot,
        builder.binary_op,
        interpreter._patch_lang_tensor,
    )

    def widen(x):
        if x.dtype.scalar.name != "bf16":
            return x
        return handle((x.data.astype(np.uint32) << 16).view(np.float32), tl.float32)

    def round_to_bf16(x):
        x = np.asarray(x, np.float32)
        bits = x.view(np.uint32)
        return handle(
            np.where(np.isnan(x), 0x7FC0, (bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16), tl.bfloat16
        )

    def binary(self, a, b, op):
        result = binary_op(self, widen(a), widen(b), op)
        return round_to_bf16(result.data) if a.dtype.scalar.name == "bf16" and result.data.dtype != bool else result

    def patch_tensor(tensor, scope):
        patch(tensor, scope)
        scope.set_attr(tensor, "__index__", lambda value: int(value.handle.data.item()))

    builder.cast_impl = lambda self, x, to: (
        round_to_bf16(widen(x).data) if to.scalar == tl.bfloat16 else cast(self, widen(x), to)
    )
    builder.create_dot = lambda self, a, b, *rest: dot(self, widen(a), widen(b), *rest)
    builder.create_fneg = lambda self, x: (
        round_to_bf16(-widen(x).data) if x.dtype.scalar == tl.bfloat16 else handle(-x.data, x.dtype.scalar)
    )
    splat = builder.create_splat

    def splat_keeping_bools(self, to, x):
        result = splat(self, to, x)
        return handle(result.data.astype(bool), result.dtype) if x.data.dtype == bool else result

    builder.create_splat = splat_keeping_bools  # Triton 3.9 makes them integers, and then refuses them as masks
    builder.get_bf16 = lambda self, value: round_to_bf16([value])
    builder.binary_op, interpreter._patch_lang_tensor = binary, patch_tensor

    _speed_up(interpreter)
    return tl, handle


def _speed_up(interpreter):
    """Leave out work that changes no result and can raise no error."""
    patch_language, patched = interpreter._patch_lang, set()

    def patch_for_good(function):
        """Triton patches the whole language again for each launch and each call of a device function."""
        if function.__module__ not in patched:
            patch_language(function)
            patched.add(function.__module__)
        return SimpleNamespace(restore=lambda: None)

    def call(self, *args, **kwargs):
        if not self.fn.__module__.startswith("kda_aot."):
            patch_for_good(self.fn)
        return self.rewrite()(*args, **kwargs)

    wrapper_code, semantic = interpreter.tl.core.builtin(call).__code__, interpreter.interpreter_semantic

    def patch_builtin(owner, name, member, builder, scope):
        """Triton's wrapper only insists on `_semantic`."""
        function = member.__wrapped__ if getattr(member, "__code__", None) is wrapper_code else member
        scope.set_attr(
            owner, name, lambda *args, _semantic=None, **kwargs: function(*args, _semantic=semantic, **kwargs)
        )

    interpreter._patch_attr = patch_builtin
    interpreter._patch_lang, interpreter.InterpretedFunction.__call__ = patch_for_good, call
    # Each integer operation is done again in 64 bits, for an assertion that only Triton's debug mode makes.
    builder = interpreter.interpreter_builder
    builder.options = replace(builder.options, sanitize_overflow=builder.options.debug)
    _remember_types(interpreter)
    _remember_conversions(interpreter)


def _remember_conversions(interpreter):
    """Triton checks and promotes each pair of operand types once. Later pairs get the same cast and broadcast."""
    semantic, tensor, handle = interpreter.interpreter_semantic, interpreter.tl.tensor, interpreter.TensorHandle
    convert, known = semantic.binary_op_type_checking_impl, {}

    def repeater(given, made):
        if made is given:
            return lambda x: x
        kind, dtype, sample = made.type, made.handle.dtype, made.handle.data
        if type(given) is not tensor:
            return lambda x: tensor(handle(sample, dtype), kind)
        if given.handle.dtype != dtype and "bf16" in (given.handle.dtype.name, dtype.name):
            return None  # numpy cannot cast it

        def repeat(x):
            data = np.empty(sample.shape, sample.dtype)
            data[...] = x.handle.data
            return tensor(handle(data, dtype), kind)

        return repeat

    def describe(x):
        if type(x) is not tensor:
            return type(x), repr(x)
        return x.type.name, x.handle.dtype.name, x.handle.data.dtype, x.handle.data.shape

    def convert_as_before(a, b, *args, **kwargs):
        key = describe(a), describe(b), args, *kwargs.items()
        first, second = known.get(key, (None, None))
        if first and second:
            return first(a), second(b)
        made = convert(a, b, *args, **kwargs)
        known[key] = tuple(map(repeater, (a, b), made))
        return made

    semantic.binary_op_type_checking_impl = convert_as_before


def _remember_types(interpreter):
    """Working out the same few types again for each value takes longer than the arithmetic."""
    tl, numpy_type = interpreter.tl, interpreter._get_np_dtype
    make_block, make_tensor = tl.block_type.__init__, tl.tensor.__init__
    numpy_types, blocks, tensors = {}, {}, {}

    def get_numpy_type(kind):
        if kind.name not in numpy_types:
            numpy_types[kind.name] = numpy_type(kind)
        return numpy_types[kind.name]

    def block(self, element_ty, shape):
        key = element_ty.name, type(shape), repr(getattr(shape, "values", shape))
        if key not in blocks:
            make_block(self, element_ty, shape)
            blocks[key] = vars(self).copy()
        self.__dict__ = blocks[key].copy()

    def tensor(self, handle, type):
        if type.name not in tensors:
            make_tensor(self, None, type)
            tensors[type.name] = vars(self).copy()
        self.__dict__ = {**tensors[type.name], "handle": handle}

    interpreter._get_np_dtype, tl.block_type.__init__, tl.tensor.__init__ = get_numpy_type, block, tensor


def _typed(declared, values):
    """Rebuild one argument from the flat launch values, checking all that a compiled kernel would assume."""
    tl, handle = import_interpreter()
    if not isinstance(declared, Param):
        return type(declared)(*(_typed(field, values) for field in declared))
    if declared.fixed is not None:
        return declared.fixed
    value, kind = next(values), tl.str_to_ty(declared.type, None)
    assert declared.multiple == 1 or value % declared.multiple == 0, f"{value} breaks {declared}"
    return tl.tensor(handle(np.array([value], _NUMPY_TYPES.get(declared.type, np.uint64)), kind), kind)


def filled(arguments, changing):
    changing = iter(changing)
    return [next(changing) if value is None else value for value in arguments]


class InterpretedFunction:
    scratch_bytes = 0

    def __init__(self, spec, launched):
        self.spec, self._launched = spec, launched

    def bind(self, arguments):
        def launch(blocks, changing):
            import_interpreter()
            values = iter(filled(arguments, changing))
            typed = [_typed(declared, values) for declared in self.spec.arguments.values()]
            kernel = getattr(import_module(self.spec.module), self.spec.kernel)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", RuntimeWarning)  # masked lanes may overflow
                kernel[(blocks,)](*typed, **self.spec.constants)
            self._launched.append(self.spec.kernel)

        return launch


class InterpreterLauncher(Launcher):
    takes_cpu_tensors = True

    def __init__(self):
        self.launched = []

    def load(self, device, bucket, workload):
        plan = self.choose_plan(bucket, workload)
        specs = plan_specs(bucket.variant, plan, TARGET)
        return Loaded(plan, [InterpretedFunction(spec, self.launched) for spec in specs])

    def choose_plan(self, bucket, workload):
        # Programs run one after another, so long chunks and wide tiles are quicker. Two tiles still test the split.
        plan = max(default_plans(bucket, workload, TARGET), key=lambda plan: plan.chunk or 0)
        configs = {
            name: {
                **config,
                "BLOCK_V": max(config["BLOCK_V"], min(64, 1 << (bucket.variant.get("v") - 1).bit_length())),
            }
            if "BLOCK_V" in config
            else config
            for name, config in plan.configs.items()
        }
        return plan._replace(configs=configs)
