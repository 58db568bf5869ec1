# An invented shop with no playbook and no offers. It sells from one document.
slug: bom-sono
name: Colchões Bom Sono
language: pt-BR
documents: [loja.md]
