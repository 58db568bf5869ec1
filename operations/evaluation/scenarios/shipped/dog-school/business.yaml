# An invented dog school: the default fields, three offers, and a link to close.
slug: good-dog
name: Good Dog School
language: en
documents: [handbook.md]
playbook:
  agent_name: Sam
  about: We train dogs and their owners with reward-based methods.
  objections:
    timing: A new group starts every month, so you can pick the one that suits you.
    competitor: Our groups have at most five dogs, so every owner gets time with the trainer.
offers:
  - name: Obedience Course
    aliases: [obedience, group course]
    price: 320
    description: Eight weekly group lessons on recall, loose-leash walking and staying calm around other dogs.
    link: https://example.com/good-dog/obedience
    prices:
      - {condition: instalments, instalments: 4}
      - {condition: concession, amount: 280, note: paid up front}
  - name: Puppy Class
    aliases: [puppy, puppies]
    price: 180
    description: Six weekly lessons on house training, biting and meeting people, for dogs under six months.
    link: https://example.com/good-dog/puppy
  - name: Home Visit
    aliases: [private lesson, one to one]
    price: 95
    unit: per visit
    description: A trainer comes to your home for ninety minutes to work on barking or separation anxiety.
    link: https://example.com/good-dog/home
