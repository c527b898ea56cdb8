"""Eight-bit matrix products, which an x86 processor does two to nine times as fast as fp32 ones.

    x W' = (token's scale) (row's scale) round(x / token's scale) round(W / row's scale)'

Each token has its own scale, so a text's output does not depend on the texts beside it.
"""

from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

from hsd.nn import hardware
from hsd.nn.packing import Packing

# A GELU's output is never below -0.17, so all but this many of its 256 levels can be positive.
GELU_ZERO, GELU_LEAST = 16, 0.17
# Added to this, a float is rounded to a whole number in its lowest byte, faster than by a cast.
ROUNDER = 1.5 * 2**23


@cache
def largest_weight() -> int:
    """127; or 63 where sums of two products overflow, as with AVX2; or 0 if there is no int8."""
    if hardware.device().type != "cpu" or not torch.backends.cpu.get_cpu_capability().startswith(
        "AVX"
    ):
        return 0
    for largest in (127, 63):
        try:
            matrix = Int8Linear(torch.ones(16, 64), torch.zeros(16), largest)
            found = matrix(torch.ones(16, 64))
        except AttributeError, RuntimeError:  # a build of torch without oneDNN
            return 0
        if torch.allclose(found, torch.tensor(64.0)):
            return largest
    return 0


def quantise(layer: Any, states: Tensor, packing: Packing) -> Tensor:
    """Make the layer's matrices int8. It returns the outputs for the sample `states`."""
    largest_inputs: dict[nn.Module, Tensor] = {}
    layer.precision = torch.float32
    for part in layer.children():
        part.register_forward_pre_hook(
            lambda part, inputs: largest_inputs.update({part: inputs[0].abs().amax(0)})
        )
    outputs = layer(states, packing)
    for group in (["query", "key", "value"], ["mix"], ["up"]):
        matrices = [getattr(layer, name) for name in group]
        # A few input columns are far larger than the rest, and would leave those few levels. So
        # half of that imbalance moves into the weights (SmoothQuant, Xiao et al. 2023).
        largest_weights = torch.stack([own.weight.abs().amax(0) for own in matrices]).amax(0)
        smoothing = (
            largest_weights.clamp(min=1e-4) / largest_inputs[matrices[0]].clamp(min=1e-2)
        ).sqrt()
        for name, own in zip(group, matrices, strict=True):
            setattr(layer, name, Int8Linear(own.weight, own.bias, largest_weight(), smoothing))
    layer.down = Int8Linear(layer.down.weight, layer.down.bias, largest_weight(), after_gelu=True)
    for part in layer.children():
        part._forward_pre_hooks.clear()
    return outputs


class Int8Linear(nn.Module):
    def __init__(
        self,
        weight: Tensor,
        bias: Tensor,
        largest: int,
        smoothing: Tensor | None = None,
        after_gelu: bool = False,
    ) -> None:
        super().__init__()
        self.bias, self.smoothing, self.after_gelu = bias.detach(), smoothing, after_gelu
        self.zero = GELU_ZERO if after_gelu else 128
        self.shift = torch.full((weight.shape[1],), ROUNDER + self.zero)
        weight = weight.clone() if smoothing is None else weight / smoothing
        self.scales = _largest(weight)[:, 0] / largest
        levels = (
            weight.mul_(1 / self.scales[:, None]).add_(ROUNDER).view(torch.int32).to(torch.int8)
        )
        self.packed = torch.ops.onednn.qlinear_prepack(levels, [512, levels.shape[1]])
        self.no_offsets = torch.zeros(len(levels), dtype=torch.long)

    def forward(self, states: Tensor) -> Tensor:
        # Query, key and value read the same tensor, which then carries its own rounded form.
        if not hasattr(states, "rounded"):
            states.rounded = self._rounded(states)  # type: ignore[attr-defined]
        levels, scales = states.rounded  # type: ignore[attr-defined]
        sums = torch.ops.onednn.qlinear_pointwise(
            *(levels, 1.0, self.zero),
            *(self.packed, self.scales, self.no_offsets),
            *(None, 1.0, 0, torch.float32, "none", [], ""),
        )
        return torch.addcmul(self.bias, sums, scales, out=sums)

    def _rounded(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """Levels from 0 to 255, and each token's scale. A GELU's output is overwritten."""
        if self.after_gelu:
            scales = (states.amax(1, keepdim=True) / (255 - GELU_ZERO)).clamp_(
                min=GELU_LEAST / GELU_ZERO
            )
        else:
            states = states.clone() if self.smoothing is None else states * self.smoothing
            scales = _largest(states) / 127
        shifted = torch.addcmul(self.shift, states, 1 / scales, out=states)
        return shifted.view(torch.int32).to(torch.uint8), scales


def _largest(rows: Tensor) -> Tensor:
    """The largest size in each row, without the copy that `abs` would make."""
    return torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-9)
