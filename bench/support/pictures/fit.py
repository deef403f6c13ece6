"""Fits one of the picture reader's networks to the samples that samples.ts makes.

Usage: fit.py squares|labels SAMPLES OUTPUT EPOCHS. src/picture/network.ts describes OUTPUT.
"""
import struct
import sys

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

SIDE = 26
BATCH = 256
# Each network's classes, and each layer's outputs, kernel and stride.
NETWORKS = {
    "squares": (5, [(20, 4, 2), (40, 4, 2), (56, 3, 1), (96, 3, 1), (48, 1, 1)]),
    "labels": (21, [(16, 4, 2), (32, 4, 2), (48, 3, 1), (96, 3, 1)]),
}

name, samples, output, epochs = sys.argv[1:]
classes, hidden = NETWORKS[name]
has_offsets = name == "squares"
torch.manual_seed(1)
torch.set_num_threads(1)

rows = torch.from_numpy(np.fromfile(samples, np.uint8).reshape(-1, 3 * SIDE * SIDE + 3))
held_out = len(rows) // 30

layers, inputs = [], 3
for outputs, kernel, stride in hidden:
    layers += [nn.Conv2d(inputs, outputs, kernel, stride, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
    inputs = outputs
net = nn.Sequential(*layers, nn.Conv2d(inputs, classes + 2 * has_offsets, 1))
net = net.to(memory_format=torch.channels_last)


def unpack(batch, vary):
    patches = batch[:, :-3].reshape(-1, SIDE, SIDE, 3)
    offsets = batch[:, -2:].view(torch.int8) / 100
    if vary and has_offsets:
        for axis in (0, 1):
            if torch.rand(1) < 0.5:
                patches = patches.flip(2 - axis)
                offsets[:, axis] *= -1
        if torch.rand(1) < 0.5:
            patches, offsets = patches.transpose(1, 2).contiguous(), offsets.flip(1)
    patches = patches.float()
    if vary:
        # Another exposure and tint.
        gain = 0.8 + 0.3 * torch.rand(len(batch), 1, 1, 1) + 0.06 * torch.rand(len(batch), 1, 1, 3)
        patches = (patches.view(-1, SIDE, 3 * SIDE) * gain.repeat(1, 1, SIDE, 1).view(-1, 1, 3 * SIDE))
        patches = patches.clamp_(max=255).view(-1, SIDE, SIDE, 3)
    return patches.div_(128).sub_(1).permute(0, 3, 1, 2), batch[:, -3].long(), offsets


def judge(batch, vary):
    patches, kinds, offsets = unpack(batch, vary)
    said = net(patches).flatten(1)
    loss = F.cross_entropy(said[:, :classes], kinds, label_smoothing=0.004)
    if has_offsets:
        loss += 3 * ((said[:, classes:] - offsets).abs().sum(1) * (kinds > 0)).mean()
    return loss, (said[:, :classes].argmax(1) != kinds).float().mean()


steps = (len(rows) - held_out) // BATCH
optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps * int(epochs), pct_start=0.1)
for epoch in range(int(epochs)):
    net.train()
    for picked in (held_out + torch.randperm(len(rows) - held_out)).split(BATCH)[:steps]:
        optimiser.zero_grad()
        judge(rows[picked], True)[0].backward()
        optimiser.step()
        schedule.step()
    net.eval()
    with torch.no_grad():
        loss, wrong = torch.tensor([judge(batch, False) for batch in rows[:held_out].split(BATCH)]).mean(0)
    print(f"{name}, epoch {epoch + 1}: held-out loss {loss:.4f}, {wrong:.2%} wrong", flush=True)

fused = [nn.utils.fuse_conv_bn_eval(net[i], net[i + 1]) for i in range(0, len(net) - 1, 3)]
with open(output, "wb") as file, torch.no_grad():
    for conv in [*fused, net[-1]]:
        scales = conv.weight.abs().amax((1, 2, 3)).clamp(min=1e-12) / 127
        weights = (conv.weight.permute(2, 3, 1, 0) / scales).round().to(torch.int8)
        file.write(struct.pack("4B", conv.in_channels, conv.out_channels, conv.kernel_size[0], conv.stride[0]))
        for part in (scales, conv.bias, weights):
            file.write(part.contiguous().numpy().tobytes())
