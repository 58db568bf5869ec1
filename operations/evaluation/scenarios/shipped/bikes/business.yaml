# An invented shop that sells in Spanish, with no playbook and no offers.
slug: rueda-libre
name: Rueda Libre
language: es
currency: EUR
documents: [tienda.md]
