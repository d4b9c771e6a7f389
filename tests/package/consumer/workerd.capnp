using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = (
    compatibilityDate = "2025-01-01",
    modules = [
      (name = "in-workerd.js", esModule = embed "out/workerd/in-workerd.js"),
      (name = "prime.wasm", wasm = embed "out/workerd/prime.wasm"),
      (name = "p256.wasm", wasm = embed "out/workerd/p256.wasm"),
      (name = "extension.wasm", wasm = embed "out/workerd/extension.wasm"),
      (name = "binary.wasm", wasm = embed "out/workerd/binary.wasm"),
      (name = "analysis.wasm", wasm = embed "out/workerd/analysis.wasm"),
    ],
  ))],
);
