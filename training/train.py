"""Trains the network of lib/filters/network/layers.ts on tiles from samples.ts."""

import argparse
import base64
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

CHANNELS, LAYERS, OUTPUTS = 32, 8, 2
TILE = (48, 96, CHANNELS + OUTPUTS)
CODE = 1 / 16
# An error below this hardly shows, so flat tiles do not draw the training to themselves.
NEGLIGIBLE = 0.5 * CODE**2
LAYER_RATE, HEAD_RATE, MOMENTUM, DECAY = 0.005, 0.0005, 0.95, 0.04


def network(inputs: Tensor, layers: Tensor, head: Tensor) -> Tensor:
    """`layers` is by layer, output, row, column and input, and `head` by output, sign and input."""
    kernels = layers.to(inputs.dtype).permute(0, 1, 4, 2, 3).unbind()

    def layer(index: int, value: Tensor) -> Tensor:
        return value + functional.conv2d(value.relu(), kernels[index], padding=1)

    def doubled(value: Tensor) -> Tensor:
        return functional.interpolate(value, scale_factor=2)

    full = functional.conv2d(inputs, kernels[0], padding=1)
    half = layer(1, functional.avg_pool2d(full, 2))
    quarter = layer(3, layer(2, functional.avg_pool2d(half, 2)))
    half = layer(5, layer(4, half + doubled(quarter)))
    last = layer(7, layer(6, full + doubled(half))).permute(0, 2, 3, 1)
    # Padded to eight outputs, for the tensor cores.
    positive, negative = functional.pad(head, (0, 0, 0, 0, 0, 6)).to(inputs.dtype).unbind(1)
    return (last @ negative.T + last.relu() @ (positive - negative).T)[..., :OUTPUTS].float()


def orthogonal(matrices: Tensor) -> Tensor:
    """Brings every singular value near 1, by the Newton-Schulz steps of the Muon optimiser."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        square = matrices @ matrices.mT
        factor = torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=3.4445)
    return matrices


def read_tiles(folder: Path, device: str) -> Tensor:
    paths = sorted(folder.glob("*.f16"))
    with ThreadPoolExecutor(8) as pool:
        parts = pool.map(lambda path: torch.from_numpy(np.fromfile(path, np.float16)), paths)
        return torch.cat([part.to(device) for part in parts]).view(-1, *TILE)


def as_graph(step: Callable[[], None]) -> Callable[[], None]:
    """The network is so small that launching its kernels one by one would take most of the time."""
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(3):
            step()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    replay: Callable[[], None] = graph.replay
    return replay


def train(tiles: Tensor, batch: int, steps: int, seconds: float) -> tuple[Tensor, Tensor]:
    device, is_gpu = tiles.device, tiles.is_cuda
    layers = torch.randn(LAYERS, CHANNELS, 3, 3, CHANNELS, device=device) * 0.03
    head = torch.randn(OUTPUTS, 2, CHANNELS, device=device) * 0.02
    pace, mean_loss = torch.zeros((), device=device), torch.zeros((), device=device)
    momenta = torch.zeros_like(layers), torch.zeros_like(head)
    head_squares = torch.ones_like(head)
    weights = layers.requires_grad_(), head.requires_grad_()

    def step() -> None:
        chosen = tiles[torch.randint(len(tiles), (batch,), device=device)]
        inputs = chosen[..., :CHANNELS].to(torch.bfloat16 if is_gpu else torch.float32)
        errors = network(inputs.permute(0, 3, 1, 2), layers, head) - chosen[..., CHANNELS:]
        # The logarithm is what a mean of PSNRs rewards.
        loss = (errors.square().mean((1, 2, 3)) + NEGLIGIBLE).log().mean()
        slopes = torch.autograd.grad(loss, weights)
        with torch.no_grad():
            # One odd batch must not steer the next twenty.
            limit = (10 / slopes[0].norm()).clamp(max=1)
            for momentum, slope in zip(momenta, slopes, strict=True):
                momentum.lerp_(slope * limit, 1 - MOMENTUM)
            ahead = (slopes[0] * limit).lerp(momenta[0], MOMENTUM).flatten(2)
            layers.sub_(pace * LAYER_RATE * (orthogonal(ahead).view_as(layers) + DECAY * layers))
            head_squares.lerp_((slopes[1] * limit).square(), 0.01)
            head.sub_(pace * HEAD_RATE * momenta[1] / (head_squares.sqrt() + 1e-8))
            mean_loss.lerp_(loss, 0.01)

    run = as_graph(step) if is_gpu else step
    start, done, share = time.perf_counter(), 0, 0.0
    while share < 1:
        pace.fill_(min((done + 20) / 100, 1 - share))
        for _ in range(20):
            run()
        done += 20
        loss = 4.343 * mean_loss.item() + 24.08
        before, share = share, max(done / steps, (time.perf_counter() - start) / seconds)
        if int(10 * share) > int(10 * before):
            print(f"step {done}: error {loss:.2f} dB over one code", flush=True)
    return layers.detach(), head.detach()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("module", type=Path, help="the TypeScript file to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batch", type=int, default=32)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=np.inf, help="take fewer steps to fit")
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    tiles = read_tiles(args.samples, "cuda" if torch.cuda.is_available() else "cpu")
    print(f"{len(tiles)} tiles", flush=True)
    layers, head = train(tiles, args.batch, args.steps, args.seconds)
    values = torch.cat([layers.permute(0, 2, 3, 1, 4).flatten(), head.flatten()])
    text = base64.b64encode(values.half().cpu().numpy().tobytes()).decode()
    args.module.write_text(
        f'// Written by training/train.py.\nexport const weights: string = "{text}";\n'
    )


if __name__ == "__main__":
    main()
