export const EXAMPLES = [
  {
    cards: ["9S", "8S", "7S"],
    allowed: true,
    caption: "One suit, in order: all three move together.",
  },
  {
    cards: ["9S", "8H", "7H"],
    allowed: false,
    caption: "The hearts may rest on the spade, but it cannot move with them.",
  },
  {
    cards: ["9S", "4S", "QS"],
    allowed: false,
    caption: "Out of order, after a deal: only the Queen can move.",
  },
];

/** Each point is a rule or a piece of advice, and then its reason. */
export const CHAPTERS = [
  {
    id: "rules",
    title: "The rules",
    lead: "Of 104 cards, 54 lie in ten columns, most of them face down, and 50 wait in the stock. Build eight runs from King down to Ace, each in one suit, and you have won.",
    points: [
      [
        "A card goes on any card one rank higher.",
        "The suit does not matter for that. Nothing goes on an Ace.",
      ],
      [
        "A run moves as one if it is all one suit.",
        "You may take the whole run or only its lower part.",
      ],
      ["An empty column takes anything.", "A King can move nowhere else."],
      ["A face-down card turns up when you uncover it.", "There are 44 of them at the start."],
      [
        "A deal puts one card on every column.",
        "You have five deals. Fill any empty column first, unless fewer than ten cards are left.",
      ],
      ["King to Ace in one suit clears at once.", "That frees the cards beneath it."],
      ["Undo is unlimited.", "It takes back moves, deals and cleared runs."],
    ],
  },
  {
    id: "scoring",
    title: "Scoring and racing",
    lead: "You start on 500. Each move costs 1, and each cleared run earns 100, so a win in 110 moves scores 1,190.",
    points: [
      [
        "An undo costs a move too.",
        "A move and its undo leave you on 498. Dealing is free, and undoing a cleared run gives its 100 back.",
      ],
      [
        "Everyone in a race has the same cards.",
        "Nobody can touch yours. Winners rank by score and then time, so finishing first is not yet coming first.",
      ],
      [
        "Progress beats sitting still.",
        "Those who do not finish rank by cleared runs, then fewest face-down cards, and only then by score.",
      ],
      [
        "The first win starts the closing time.",
        "The others usually get three more minutes, or half the winner’s time if that is longer.",
      ],
      [
        "Par is the solver’s best score.",
        "It sees every hidden card, so to come near it is fine play.",
      ],
    ],
  },
  {
    id: "one-suit",
    title: "One suit",
    lead: "Every run can move, so the game is about turning cards without wasting moves.",
    points: [
      [
        "Choose the move that turns a card.",
        "If several do, dig in the column with the fewest cards left face down.",
      ],
      [
        "Move high cards first.",
        "Put the 9 on the 10 before the 8 on the 9, and the 8 moves only once.",
      ],
      ["Empty a column early.", "A gap lets you lift a blocker off and put things back in order."],
    ],
  },
  {
    id: "two-suits",
    title: "Two suits",
    lead: "Now a card on the wrong suit locks the cards beneath it. Mix only to gain something.",
    points: [
      [
        "Make the same-suit moves first.",
        "They cost you no freedom, and may turn up something better.",
      ],
      [
        "Keep the mess in a few columns.",
        "Let one or two deep columns take the odd cards, and keep the shallow ones fit to empty.",
      ],
      [
        "Sort while you have a gap.",
        "Park one part of a mixed run there, swap the rest onto its own suit, and take the gap back.",
      ],
    ],
  },
  {
    id: "four-suits",
    title: "Four suits",
    lead: "Only one fit in four is in suit. You will have to mix, and gaps are the only way to unmix.",
    points: [
      [
        "A gap is worth more than one turned card.",
        "Before you fill it for good, make every move that needs it and gives it back.",
      ],
      [
        "When you must mix, start high.",
        "A Queen on the wrong King still takes a long run. A 2 on the wrong 3 takes one Ace.",
      ],
      [
        "Count a suit before you chase it.",
        "If all thirteen ranks are in sight, it may be worth wrecking other columns to clear them.",
      ],
      [
        "Tidy up before each deal.",
        "Ten new cards will cover everything, and neat runs are the easiest to dig out.",
      ],
    ],
  },
  {
    id: "mistakes",
    title: "Common mistakes",
    lead: "Most lost games were lost by a move that looked harmless.",
    points: [
      [
        "Dealing too soon.",
        "Look along all ten columns once more. A deal buries every move that you missed.",
      ],
      [
        "Moving because you can.",
        "A move that turns nothing, joins nothing and opens nothing only costs a point.",
      ],
      [
        "Dropping a King into your only gap.",
        "It stays until its whole run clears. Do it when it frees something worth the column.",
      ],
      [
        "Covering a useful card with an Ace.",
        "That column takes nothing more until the Ace has moved.",
      ],
      [
        "Undoing without counting.",
        "A peek costs two points. That is cheap for a win, and dear in a close race.",
      ],
    ],
  },
  {
    id: "expect",
    title: "What to expect",
    lead: "Deals here are winnable unless you turn that off. That promises a way through, not that you can see it: the solver knows the hidden cards.",
    points: [
      ["One suit:", "with a little care you will win nearly every game."],
      ["Two suits:", "expect to lose often at first, and to win most games with practice."],
      [
        "Four suits:",
        "a skilled player wins about one game in three, without undo. Losing is normal, and a race still ranks how far you got.",
      ],
    ],
  },
];
