# An invented driving school, with no playbook and no offers.
slug: autoescola-farol
name: Autoescola Farol
language: pt-BR
documents: [guia.md]
