"""Times a hardened training step of one of the papers' networks in eager PyTorch: steps.py ARCH AUTHORS STEPS."""
import sys
import time

import torch
import torch.nn.functional as F

ARCH, AUTHORS, STEPS = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WIDTHS = (1, 0.8, 0.87, 0.94)
WARM_UP = 2
layers = torch.nn.ModuleDict()


def dense(name, x, inputs, outputs, used=None):
    """A sub-network uses the corner of each weight."""
    if name not in layers:
        layers[name] = torch.nn.Linear(inputs, outputs, device=DEVICE)
    return F.linear(x, layers[name].weight[:used, : x.shape[-1]], layers[name].bias[:used])


def dl_cais(width):
    x, inputs, nodes = torch.randn(128, 800).to(DEVICE), 800, round(288 * width)
    for layer in range(3):
        x = F.dropout(x, 0.6)
        gate, candidate, output = (dense(f"lstm{layer}{part}", x, inputs, 288, nodes) for part in "ico")
        x, inputs = output.sigmoid() * (gate.sigmoid() * candidate.tanh()).tanh(), 288
    for units in (360, 288):
        x, inputs = dense(f"dense{units}", x, inputs, units, round(units * width)).relu(), units
    return dense("output", x, inputs, AUTHORS)


def pbnn(width):
    nodes, rows = round(256 * width), 20_000
    if "embedding" not in layers:
        layers["embedding"] = torch.nn.Embedding(rows, 256, device=DEVICE)
    embedded = F.dropout(layers["embedding"](torch.randint(rows, (3, 32, 500)).to(DEVICE))[..., :nodes], 0.2)
    contexts = sum(dense(f"context{at}", embedded[at], 256, 256, nodes) for at in range(3)).tanh()
    attention = dense("attention", contexts, 256, 1).softmax(1)
    return dense("output", (attention * contexts).sum(1), 256, AUTHORS)


def transformer(width):
    nodes, parts = 4 * round(32 * width), F.dropout(torch.randn(4, 64, 150).to(DEVICE), 0.5)
    x = torch.stack([dense(f"position{at}", parts[at], 150, 128, nodes) for at in range(4)], 1)
    for layer in range(2):
        heads = (dense(f"{part}{layer}", x, 128, 128, nodes).view(64, 4, 4, -1).transpose(1, 2) for part in "qkv")
        mixed = F.scaled_dot_product_attention(*heads).transpose(1, 2).reshape(x.shape)
        x = F.layer_norm(x + F.dropout(dense(f"mix{layer}", mixed, 128, 128, nodes), 0.1), (nodes,))
        inner = dense(f"inner{layer}", x, 128, 256, round(256 * width)).relu()
        x = F.layer_norm(x + F.dropout(dense(f"outer{layer}", inner, 256, 128, nodes), 0.1), (nodes,))
    x, inputs = x.transpose(1, 2).flatten(1), 512
    for layer in range(2):
        x, inputs = dense(f"dense{layer}", F.dropout(x, 0.1), inputs, 256, round(256 * width)).relu(), 256
    return dense("output", x, inputs, AUTHORS)


forward = {"dl-cais": dl_cais, "pbnn": pbnn, "transformer": transformer}[ARCH]
forward(1)
optimizer = torch.optim.Adam(layers.parameters())
for step in range(-WARM_UP, STEPS):
    if step == 0:
        start = time.perf_counter()
    outputs = [forward(width) for width in WIDTHS]
    loss = sum(F.cross_entropy(logits, torch.randint(AUTHORS, logits.shape[:1]).to(DEVICE)) for logits in outputs)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    loss.item()
print(DEVICE, 1000 * (time.perf_counter() - start) / STEPS)
