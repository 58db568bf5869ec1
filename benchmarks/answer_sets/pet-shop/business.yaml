# An invented pet shop with no offers: it sells from its documents.
slug: pet-shop
name: Pet Quatro Patas
language: pt-BR
documents: [informacoes.md, precos.csv]
