"""Joining each 8-bit product with its scaling and its bias, which takes a tenth off the network's time.

The runtime does this by itself only where the range is taken from the batch, and ours are fixed.
"""

from pathlib import Path

import onnx


def fuse_products(file: Path) -> None:
    model = onnx.load(file)
    graph = model.graph
    constants = {each.name for each in graph.initializer}
    maker = {name: node for node in graph.node for name in node.output}
    reader = {name: node for node in graph.node for name in node.input}
    spent = []
    for product in [node for node in graph.node if node.op_type == "MatMulInteger"]:
        cast = reader[product.output[0]]
        scaled = reader[cast.output[0]]
        scales, after, result, bias = maker[scaled.input[1]], reader.get(scaled.output[0]), scaled.output[0], []
        spent += [cast, scaled, scales]
        if after and after.op_type == "BiasGelu":
            after.op_type, bias = "Gelu", [after.input.pop()]
        elif after and after.op_type == "Add" and (bias := list(constants.intersection(after.input))):
            result = after.output[0]
            spent.append(after)
        states, weights, *zeros = product.input
        product.input[:] = [states, weights, *scales.input, *zeros, *bias]
        product.op_type, product.domain, product.output[0] = "MatMulIntegerToFloat", "com.microsoft", result
    for node in spent:
        graph.node.remove(node)
    onnx.save(model, file)
