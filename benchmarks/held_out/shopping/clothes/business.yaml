slug: varal-da-nina
name: Varal da Nina
language: pt-BR
documents: [loja.md]
playbook:
  agent_name: Bel
  about: Loja de roupas femininas em Sorocaba, com entrega por motoboy.
  fields:
  - {key: name, type: name, required: true}
offers:
- name: Camiseta Básica
  sku: CAM
  price: 54.9
  category: Blusas
  attributes: {tecido: algodão}
  variants:
  - sku: CAM-PT-P
    attributes: {cor: preto, tamanho: P}
    stock: 0
  - sku: CAM-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 9
  - sku: CAM-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 5
  - sku: CAM-PT-GG
    attributes: {cor: preto, tamanho: GG}
    stock: 3
  - sku: CAM-BR-P
    attributes: {cor: branco, tamanho: P}
    stock: 2
  - sku: CAM-BR-M
    attributes: {cor: branco, tamanho: M}
    stock: 7
  - sku: CAM-BR-G
    attributes: {cor: branco, tamanho: G}
    stock: 6
  - sku: CAM-BR-GG
    attributes: {cor: branco, tamanho: GG}
    stock: 5
- name: Cropped Canelado
  sku: CRO
  price: 44.9
  category: Blusas
  attributes: {tecido: malha canelada}
  variants:
  - sku: CRO-PT-P
    attributes: {cor: preto, tamanho: P}
    stock: 2
  - sku: CRO-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 5
  - sku: CRO-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 1
  - sku: CRO-BR-P
    attributes: {cor: branco, tamanho: P}
    stock: 5
  - sku: CRO-BR-M
    attributes: {cor: branco, tamanho: M}
    stock: 1
  - sku: CRO-BR-G
    attributes: {cor: branco, tamanho: G}
    stock: 3
- name: Regata de Alcinha
  sku: REG
  price: 39.9
  category: Blusas
  attributes: {tecido: viscose}
  variants:
  - sku: REG-BR-P
    attributes: {cor: branco, tamanho: P}
    stock: 6
  - sku: REG-BR-M
    attributes: {cor: branco, tamanho: M}
    stock: 3
  - sku: REG-BR-G
    attributes: {cor: branco, tamanho: G}
    stock: 2
  - sku: REG-TC-P
    attributes: {cor: terracota, tamanho: P}
    stock: 8
  - sku: REG-TC-M
    attributes: {cor: terracota, tamanho: M}
    stock: 6
  - sku: REG-TC-G
    attributes: {cor: terracota, tamanho: G}
    stock: 8
- name: Camisa de Linho
  sku: LIN
  price: 149.9
  category: Blusas
  attributes: {tecido: linho}
  variants:
  - sku: LIN-BR-P
    attributes: {cor: branco, tamanho: P}
    stock: 6
  - sku: LIN-BR-M
    attributes: {cor: branco, tamanho: M}
    stock: 3
  - sku: LIN-BR-G
    attributes: {cor: branco, tamanho: G}
    stock: 4
  - sku: LIN-BG-P
    attributes: {cor: bege, tamanho: P}
    stock: 6
  - sku: LIN-BG-M
    attributes: {cor: bege, tamanho: M}
    stock: 8
  - sku: LIN-BG-G
    attributes: {cor: bege, tamanho: G}
    stock: 3
- name: Vestido Midi
  sku: VMI
  price: 169.9
  category: Vestidos
  attributes: {tecido: viscose}
  variants:
  - sku: VMI-VD-P
    attributes: {cor: verde, tamanho: P}
    stock: 4
  - sku: VMI-VD-M
    attributes: {cor: verde, tamanho: M}
    stock: 0
  - sku: VMI-VD-G
    attributes: {cor: verde, tamanho: G}
    stock: 4
  - sku: VMI-TC-P
    attributes: {cor: terracota, tamanho: P}
    stock: 0
  - sku: VMI-TC-M
    attributes: {cor: terracota, tamanho: M}
    stock: 2
  - sku: VMI-TC-G
    attributes: {cor: terracota, tamanho: G}
    stock: 0
- name: Vestido Longo Floral
  sku: VLO
  price: 219.9
  category: Vestidos
  attributes: {tecido: viscose}
  variants:
  - sku: VLO-AZ-P
    attributes: {cor: azul, tamanho: P}
    stock: 8
  - sku: VLO-AZ-M
    attributes: {cor: azul, tamanho: M}
    stock: 3
  - sku: VLO-AZ-G
    attributes: {cor: azul, tamanho: G}
    stock: 5
  - sku: VLO-VN-P
    attributes: {cor: vinho, tamanho: P}
    stock: 6
  - sku: VLO-VN-M
    attributes: {cor: vinho, tamanho: M}
    stock: 1
  - sku: VLO-VN-G
    attributes: {cor: vinho, tamanho: G}
    stock: 1
  prices:
  - {condition: concession, amount: 195}
- name: Macacão Pantacourt
  sku: MAC
  price: 189.9
  category: Vestidos
  attributes: {tecido: crepe}
  variants:
  - sku: MAC-PT-P
    attributes: {cor: preto, tamanho: P}
    stock: 1
  - sku: MAC-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 1
  - sku: MAC-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 4
  - sku: MAC-VD-P
    attributes: {cor: verde, tamanho: P}
    stock: 6
  - sku: MAC-VD-M
    attributes: {cor: verde, tamanho: M}
    stock: 1
  - sku: MAC-VD-G
    attributes: {cor: verde, tamanho: G}
    stock: 5
- name: Calça Jeans Wide Leg
  sku: WID
  price: 179.9
  category: Calças e shorts
  attributes: {tecido: jeans}
  variants:
  - sku: WID-AZ-38
    attributes: {cor: azul, tamanho: '38'}
    stock: 0
  - sku: WID-AZ-40
    attributes: {cor: azul, tamanho: '40'}
    stock: 4
  - sku: WID-AZ-42
    attributes: {cor: azul, tamanho: '42'}
    stock: 3
  - sku: WID-AZ-44
    attributes: {cor: azul, tamanho: '44'}
    stock: 4
  - sku: WID-PT-38
    attributes: {cor: preto, tamanho: '38'}
    stock: 0
  - sku: WID-PT-40
    attributes: {cor: preto, tamanho: '40'}
    stock: 1
  - sku: WID-PT-42
    attributes: {cor: preto, tamanho: '42'}
    stock: 3
  - sku: WID-PT-44
    attributes: {cor: preto, tamanho: '44'}
    stock: 5
- name: Legging Cintura Alta
  sku: LEG
  price: 79.9
  category: Calças e shorts
  attributes: {tecido: poliamida}
  variants:
  - sku: LEG-PT-P
    attributes: {cor: preto, tamanho: P}
    stock: 2
  - sku: LEG-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 6
  - sku: LEG-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 8
  - sku: LEG-VN-P
    attributes: {cor: vinho, tamanho: P}
    stock: 2
  - sku: LEG-VN-M
    attributes: {cor: vinho, tamanho: M}
    stock: 3
  - sku: LEG-VN-G
    attributes: {cor: vinho, tamanho: G}
    stock: 0
- name: Short de Alfaiataria
  sku: SHO
  price: 89.9
  category: Calças e shorts
  attributes: {tecido: crepe}
  variants:
  - sku: SHO-BG-36
    attributes: {cor: bege, tamanho: '36'}
    stock: 8
  - sku: SHO-BG-38
    attributes: {cor: bege, tamanho: '38'}
    stock: 3
  - sku: SHO-BG-40
    attributes: {cor: bege, tamanho: '40'}
    stock: 3
  - sku: SHO-BG-42
    attributes: {cor: bege, tamanho: '42'}
    stock: 6
  - sku: SHO-PT-36
    attributes: {cor: preto, tamanho: '36'}
    stock: 2
  - sku: SHO-PT-38
    attributes: {cor: preto, tamanho: '38'}
    stock: 8
  - sku: SHO-PT-40
    attributes: {cor: preto, tamanho: '40'}
    stock: 1
  - sku: SHO-PT-42
    attributes: {cor: preto, tamanho: '42'}
    stock: 4
- name: Saia Plissada
  sku: SAI
  price: 119.9
  category: Saias
  attributes: {tecido: crepe}
  variants:
  - sku: SAI-PT-P
    attributes: {cor: preto, tamanho: P}
    stock: 8
  - sku: SAI-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 5
  - sku: SAI-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 5
  - sku: SAI-VN-P
    attributes: {cor: vinho, tamanho: P}
    stock: 0
  - sku: SAI-VN-M
    attributes: {cor: vinho, tamanho: M}
    stock: 4
  - sku: SAI-VN-G
    attributes: {cor: vinho, tamanho: G}
    stock: 8
- name: Jaqueta Jeans
  sku: JAQ
  price: 249.9
  category: Casacos
  attributes: {tecido: jeans}
  variants:
  - sku: JAQ-AZ-P
    attributes: {cor: azul, tamanho: P}
    stock: 3
  - sku: JAQ-AZ-M
    attributes: {cor: azul, tamanho: M}
    stock: 3
  - sku: JAQ-AZ-G
    attributes: {cor: azul, tamanho: G}
    stock: 1
  prices:
  - {condition: concession, amount: 219}
- name: Moletom com Capuz
  sku: MOL
  price: 159.9
  category: Casacos
  attributes: {tecido: moletom flanelado}
  variants:
  - sku: MOL-CZ-M
    attributes: {cor: cinza, tamanho: M}
    stock: 3
  - sku: MOL-CZ-G
    attributes: {cor: cinza, tamanho: G}
    stock: 4
  - sku: MOL-CZ-GG
    attributes: {cor: cinza, tamanho: GG}
    stock: 0
  - sku: MOL-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 6
  - sku: MOL-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 3
  - sku: MOL-PT-GG
    attributes: {cor: preto, tamanho: GG}
    stock: 0
- name: Blazer Acinturado
  sku: BLA
  price: 289.9
  category: Casacos
  attributes: {tecido: crepe}
  variants:
  - sku: BLA-PT-P
    attributes: {cor: preto, tamanho: P}
    stock: 2
  - sku: BLA-PT-M
    attributes: {cor: preto, tamanho: M}
    stock: 2
  - sku: BLA-PT-G
    attributes: {cor: preto, tamanho: G}
    stock: 6
  - sku: BLA-BG-P
    attributes: {cor: bege, tamanho: P}
    stock: 8
  - sku: BLA-BG-M
    attributes: {cor: bege, tamanho: M}
    stock: 8
  - sku: BLA-BG-G
    attributes: {cor: bege, tamanho: G}
    stock: 1
  prices:
  - {condition: concession, amount: 255}
- name: Cinto Trançado
  sku: CIN
  price: 49.9
  category: Acessórios
  attributes: {tecido: couro sintético}
  variants:
  - sku: CIN-PT-U
    attributes: {cor: preto, tamanho: único}
    stock: 7
  - sku: CIN-BG-U
    attributes: {cor: bege, tamanho: único}
    stock: 7
delivery:
- name: Centro
  places: [Vila Hortência, Jardim Vergueiro, Santa Rosália]
  fee: 9
  free_above: 250
- name: Zona Sul
  places: [Campolim, Jardim América, Vila Jardini]
  fee: 14
  free_above: 300
- name: Zona Leste
  places: [Éden, Cajuru, Aparecidinha]
  fee: 22
  free_above: 450
- {name: Retirada na loja}
payments:
  pix: {key: varaldanina@example.com, name: Varal da Nina, city: Sorocaba}
  pix_percent_off: 5
