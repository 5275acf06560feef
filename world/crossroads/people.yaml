people:
  odo:
    name: Odo Pell
    aka: [odo, pell, mr pell, gentleman, man on the trunk, man with the trunk, trunk]
    pronoun: he
    at: cross
    description: >-
      A tidy, greying man in a travelling coat, with his hat on his knees. Ivy has got hold of one handle of
      his trunk.
    here:
      - Odo Pell sits on his trunk with his knees together.
      - Odo Pell is brushing his hat, on his trunk, in case.
      - Odo Pell looks up from his trunk, sees that you are not a wagon, and relaxes.
    manner: Courteous and anxious, with many small qualifications.
    wants: To catch the next wagon to the coast.
    greeting: >-
      “Good day. Odo Pell. I won’t get up, I’m just off.” He moves his hat so that you can share the trunk.
      “Have you come far? I’m only here until the coast wagon, myself. It will be eleven years on Tuesday.”
    chat:
      - “I have never cared for unpacking. One thing leads to another.”
      - “They have asked me to be churchwarden, but I said it wouldn’t be fair on them.”
      - “That was a sapling when I sat down,” he says, of something you had taken for a landmark.
      - “One hears the sea is very fine. I expect it will keep.”
    shrug:
      - “I couldn’t say. I’m not from here.”
      - “You had better ask a resident.”
      - “I’ve been meaning to find that out, but one is so busy.”
    topics:
      arm:
        about: the fingerpost
        words: [fingerpost, signpost, sign, post, arm, notice, reward]
        text: >-
          “It went in the spring, the same week Mrs Quill at the inn broke her pie paddle. I draw no
          conclusion. I only say that the last pie I had there had SEA on the bottom, backwards.”
        when: [not cleared pie_paddle]
        then: {learn: arm_at_inn}
      tarry:
        about: Tarry
        words: [tarry, hamlet, village, here, place, people, where am i]
        text: >-
          “Nobody lives here, you understand. There are some ninety of us passing through. The inn for food,
          the market for ironmongery, and don’t go on the moor or the fen without telling someone, so that
          we can say we warned you.”
        when: not odo_stayed
      mail:
        about: the mail
        words: [mail, post bag, letters, highwayman, robber, news]
        text: >-
          “Robbed, three weeks ago, in Crooked Wood, beyond the orchard. There’s eight pence for the bag.”
          He turns his hat round. “Not that there would be anything in it for me.”
        when: not cleared captain
        then: {learn: mail_robbed}
      journey:
        about: his journey
        words: [journey, coast, sea, wedding, philippa, going, himself, who are you, your name, who he is,
          who she is, about yourself, about himself, about herself, what do you do]
        text: >-
          “I am on my way to be married. A Miss Philippa Garland, of Saltby. I sent word that I’d been
          slightly delayed.”
        when: [not cleared odos_answer]
    secret:
      about: the coast wagon
      words: [wagon, coast wagon, carrier, waiting, missed, eleven years]
      cover: “It’s most irregular. One always seems to have just missed it.”
      tell: >-
        Whenever wheels sound on the road, he measures the distance to the walnut tree. There is a path worn
        to the back of it.
      truth: >-
        “It comes every Friday. I go behind the tree.” He looks into his hat. “The first time, I only wanted
        a day to collect myself. Then I needed a reason for the day. I have never been able to think of one
        good enough for the whole amount.”
      then: {set: odo_confessed, regard: {odo: 1}}
    lines:
      unpack:
        never: unpack his trunk
        words: [unpack, empty the trunk, empty your trunk, empty his trunk]
        text: “Unpack?” He puts both hands flat on the lid. “I think you forget that I am just leaving.”
    gifts:
      pie:
        text: “For the journey,” he says, much moved, and eats it.
        then: {regard: {odo: 1}}
    fight: routine
    hits: 1
    money: 6
    phases:
      - when: odo_stayed
        description: >-
          A tidy, greying man in his shirtsleeves. There is a pale patch on his knees where the hat used to
          be.
        here:
          - Odo Pell has a table by the window, and has put something on it.
          - Odo Pell is asking somebody’s advice about shelves.
        chat:
          - “I have told them I will be churchwarden. It seemed only fair.”
          - “The coast wagon came on Friday, and I waved.”
          - “I haven’t unpacked, of course. But I have had the ivy off.”

  tib:
    name: Tib
    aka: [tibby, girl, child, kid, guide]
    pronoun: she
    at: cross
    description: >-
      About ten, in a carter’s cap that rests on her ears. She is the only person ever born in Tarry, and
      regards the rest as tourists.
    here:
      - A girl called Tib is telling a carter where he went wrong.
      - Tib hangs by her knees from something, keeping an eye on things.
      - Tib is counting the traffic on a notched stick.
    manner: Brisk, exact and unimpressed.
    wants: To be consulted, and to know everything first.
    greeting: >-
      “You’re new. I’m Tib. I do directions.” She looks at your boots, your bag and your face, in order of
      interest. “I give you till spring.”
    chat:
      - “Forty-one wagons yesterday, and a man with a bear. The bear had been before.”
      - “I’m the only local. It’s a lot of responsibility.”
      - “People say they’re lost, but they’re always right here.”
      - “You’ve started leaning on things. That’s the first sign.”
    shrug:
      - “That’s not a direction.”
      - “Don’t know. I’ll know by tomorrow.”
      - She gives you the look of an expert asked about something beneath her.
    topics:
      ways:
        about: the way to everywhere
        words: [way, directions, roads, map, where, around]
        text: >-
          “North, chapel, then moor, then the Bishop’s Stair. South, ford, with the mill upstream and the
          fen over. Through the inn for the orchard, through the orchard for the wood. First one’s free.”
        then: {reveal: [moor, ruin, mill, fen, orchard, wood]}
      work:
        about: earning a penny
        words: [work, job, money, earn, coin, penny, what should i, to do]
        text: >-
          “Pots at the inn, sacks at the mill, plums at the orchard. Or sing at the market, if you’ve no
          pride. Mungo buys anything you find lying about, so don’t ask who it was lying about near.”
      maud:
        about: Big Maud
        words: [maud, wrestling, wrestler, ring, champion]
        text: >-
          “Ten pence if you throw her, at the market. Nobody has. I sell the spot where you’ll land to
          people who like a good view.”
        when: [not cleared bout]
        then: {learn: maud_unbeaten}
      bell:
        about: the chapel bell
        words: [bell, chapel, clapper, time]
        text: >-
          “Somebody pinched the clapper last year, so now it’s never any particular time. Curate’s offering
          six pence. I know who, but I like him, so I don’t.”
        when: [not cleared empty_bell]
        then: {learn: bell_dumb}
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Tib. Born here, in the back of a wagon that was only stopping to have me. It went on. I didn’t
          care for the look of it.”
    secret:
      about: her travels
      words: [travels, travelled, been there, how she knows, how do you know]
      cover: “I’ve been all over. Ask me anywhere.”
      tell: She gives every direction in a different carter’s accent, word for word.
      truth: >-
        “I’ve never been past the trough.” She kicks the ground. “If I went, there’d be nobody from here,
        here.” Then, to restore her standing, she teaches you the carters’ rhyme for fog and bog, all nine
        verses.
      then: {learn: carters_rhyme, regard: {tib: 1}}
    lines:
      mislead:
        never: give a wrong direction
        words: [wrong way, wrong direction, false directions, misdirect]
        text: “I have never sent anybody wrong,” says Tib, white to the lips. “Not even the bear.”
    gifts:
      arrowhead:
        text: >-
          She holds it a long time. “So somebody was from here before.” It goes into the cap, and she pays
          you her day’s takings without being asked.
        then: {regard: {tib: 2}, money: 3}
    money: 3
    fight: hard
    hits: 1

  dorcas:
    name: Dorcas Quill
    aka: [dorcas, quill, mrs quill, innkeeper, landlady, barmaid, bartender, barkeep, host]
    pronoun: she
    at: inn
    description: >-
      A broad, quick woman, floured to the elbow. She came in out of the rain twenty-six years ago, and
      thought the soup could be improved.
    here:
      - Dorcas Quill is doing three things and watching a fourth.
      - Dorcas Quill crimps a pie as though it had answered back.
      - Dorcas Quill, the landlady, has already guessed what you will have.
    manner: Rapid and motherly, and calls everyone “my duck”.
    wants: A full house and clean plates.
    greeting: >-
      “Just the one night, my duck? That’s right.” She chalks you on the slate, leaving a good deal of room
      underneath. “Pies are tuppence, ale’s a penny, and sleep where you drop.”
    chat:
      - “I was going to my sister’s. She’ll have had the baby by now. It’ll be twenty-six.”
      - “You’re thin. Is it on purpose?”
      - “I had a duke in once. Nice man. He does the gutters.”
      - “Never trust a guest who asks what time it is.”
    shrug:
      - “If it’s not been said in here, my duck, it’s not happened.”
      - “Can’t help you. Have a pie.”
      - “Ask Tib. She’ll charge, but she’ll know.”
    topics:
      mail:
        about: the post
        words: [post, mail, letters, highwayman, captain, robber, news, rumours, gossip]
        text: >-
          “Three weeks we’ve had no letters, thanks to some article in Crooked Wood calling himself Captain
          Dread. Bring me the bag and there’s eight pence. Don’t hurt him more than you need. He said
          please.”
        when: [not cleared captain]
        then: {learn: mail_robbed}
      tax:
        about: the county
        words: [county, tax, taxes, assessor, charter, trouble]
        text: >-
          “They’ve noticed us. There’s an assessor in my best room this minute, and it’s a shilling a
          chimney unless somebody fetches the old Bishop’s charter out of his cellar, up past the moor.” A
          stair creaks. “That’s her now.”
        when: [not knows tax_coming]
        then: {learn: tax_coming, send: {prewitt: inn}}
      miller:
        about: the miller
        words: [miller, wystan, cobb, ellen, mill]
        text: >-
          “Wystan lost his Ellen last harvest. They tolled the bell for her, sixty-one strokes, and he stood
          in the lane and took every one. He’s not been in since. I send pies.”
      rooms:
        about: a bed
        words: [bed, room, rooms, lodging, stay, sleep, inn, night]
        text: >-
          “The settle’s free and so’s the floor. I don’t charge for beds till people leave, and I’ve not had
          to work out the rate yet.”
      pots:
        about: work
        words: [work, job, pots, earn, help]
        text: “There’s always pots. Two pence a sinkful and whatever’s stuck to them.”
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Dorcas Quill, my duck. It’s not my inn, I’m only minding it. He said he’d be back by Michaelmas,
          but not which.”
    secret:
      about: her baking
      words: [baking, paddle, peel, oven, fingerpost, signpost, arm]
      cover: “It’s all in the wrist, my duck,” she says, moving between you and the oven.
      tell: >-
        Whenever a guest asks the way to the coast, she gives him a free dumpling and cannot meet his eye.
      truth: >-
        “All right. I took the arm off the post. My paddle broke, and it was just the shape.” She wipes a
        clean bit of bar. “And then fewer of them found the coast road, and I do so hate it when they go.”
      then: {learn: arm_at_inn, set: dorcas_confessed, regard: {dorcas: 1}}
    lines:
      evict:
        never: turn a guest out of doors
        words: [evict, throw out, kick out, throw him out, throw her out, kick her out]
        text: >-
          “Nobody has ever been put out of this house,” says Dorcas, “and if I were starting, I know who
          with.”
    promises:
      supper:
        what: a supper on the house
        words: [supper, dinner, meal, on the house, free pie]
        text: >-
          “I said it and I meant it.” A pie arrives, then a bottle, and she stands there until you have
          picked up both.
        then: {give: [pie, ale]}
    gifts:
      mushrooms:
        text: She smells them, and they join the stockpot and the ages. “Three pence, and don’t argue.”
        then: {money: 3, regard: {dorcas: 1}}
      mailbag:
        text: >-
          Dorcas deals the letters like cards, and counts you out eight pence. She holds up the last one and
          goes quiet. “Odo Pell. You take it, my duck. I’d only cry.”
        then: {set: mail_given, take: mailbag, give: letter, learn: odos_letter}
    sells: [pie, ale, oatcake]
    money: 25

  mungo:
    name: Mungo Sayle
    aka: [mungo, sayle, merchant, trader, dealer, shopkeeper, stallholder, pedlar, ironmonger]
    pronoun: he
    at: market
    description: >-
      A small man in a great many pockets. His stall has had a CLOSING DOWN sign for so long that he has had
      to have it repainted.
    here:
      - Mungo Sayle presides over his ironmongery, facing ruin with a smile.
      - Mungo Sayle is marking something down, from a price he has just made up.
      - Mungo Sayle clinks gently behind his stall.
    manner: Confiding and tragic. Every sale is killing him.
    wants: To sell the last of his stock, which he keeps adding to.
    greeting: >-
      “You’ve caught me on my last day. Rope, lanterns, knives, all must go.” He lowers his voice. “I also
      buy. It’s a sickness.”
    chat:
      - “At these prices I’m robbing myself, and I’ve half a mind to press charges.”
      - “I got down to one ladle, once. Then a man came by with forty more.”
      - “Everything’s worth something to somebody. I’m usually the somebody.”
      - “That’s a good coat. I wouldn’t give you much for it.”
    shrug:
      - “Don’t stock it.”
      - “I could get you one by Thursday, whatever it is.”
      - He pats several pockets. “No.”
    topics:
      stock:
        about: his stock
        words: [stock, wares, goods, advice, equipment, what should i, need, take, recommend]
        text: >-
          “Rope for anything high or wet. A lantern for anything under the ground. The toothpicks are for
          teeth, and I’ll swear to that in any court.”
      finds:
        about: what he buys
        words: [buy, buys, curios, antiques, treasure, valuables]
        text: >-
          “Anything with a bit of age on it. There’s a coach in the fen, a shipyard in the wood and a whole
          palace on the moor, and people walk past with their hands in their pockets.”
      ram:
        about: the shepherd’s trouble
        words: [shepherd, col, ram, sheep, news, rumours, gossip]
        text: >-
          “Col Harbottle came down asking the price of a fifty-foot ladder, and went grey when I said I had
          one. His ram’s gone up the Bishop’s Stair. There’s a reward.”
        when: [not cleared stuck_ram]
        then: {learn: ram_lost}
      hooks:
        about: fish hooks
        words: [hook, hooks, fish, fishing, pike, alderman, jess]
        text: >-
          “Nine I’ve sold to Jess at the ford, each bigger than the last, and the Alderman’s had them all.
          That pike’s carrying more of my stock than I am.”
        when: [not cleared verdict]
        then: {learn: alderman}
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “Mungo Sayle, late of everywhere. Remember the face, you won’t see it after today.”
    secret:
      about: where he gets his stock
      words: [supplier, where he gets, where do you get, bishop, cellar, key, corks]
      cover: “House clearances,” says Mungo. “Large houses.”
      tell: His price tickets are stuck on wine corks, hundreds of them, each branded with a little mitre.
      truth: >-
        “It was only going to waste. Two thousand bottles, one barrow, nine years.” He slides a black key
        across the stall. “Take it. There’s nothing left down there but paper, and I did sweep.”
      then: {give: cellar_key}
    lines:
      credit:
        never: give credit
        words: [on credit, on tick, pay later, pay you later, pay him later]
        text: “Credit? On my last day?” He has to hold on to the stall.
    sells: [rope, lantern, candle, knife, sling, lockpicks, crowbar, staff, whistle]
    buys: true
    money: 70

  maud:
    name: Big Maud
    aka: [maud, maud dace, wrestler, champion, cheesemonger, cheese seller]
    pronoun: she
    at: market
    description: >-
      Six feet two and serene, with a cheese under each arm. She handles everything as if it might be an
      egg, having learned the hard way.
    here:
      - Big Maud is turning her cheeses, one in each hand.
      - Big Maud stands by the cheeses, giving shade.
      - Big Maud is holding up one end of a stall while somebody looks for a wedge.
    manner: Slow, gentle and literal.
    wants: To lose a fair bout, just once, to see what it is like.
    greeting: “Cheese or wrestling?” says Maud. “You can have both, but have the wrestling first.”
    chat:
      - “I said I’d move on when somebody threw me. I thought it’d be a week.”
      - “Cheese is mostly waiting. I’m good at it.”
      - “People shut their eyes when they go up. It’s a pity. You can see the river.”
      - “I had a fly on me all morning. Didn’t like to disturb it.”
    shrug:
      - She thinks about it thoroughly. “No.”
      - “That’s not cheese or wrestling.”
      - “I’ll let you know if it comes to me. Don’t wait.”
    topics:
      bout:
        about: the wrestling
        words: [wrestling, wrestle, bout, ring, prize, challenge, fight, gerald, rules]
        text: >-
          “One fall, ten pence and the belt. You lift Gerald first, off the scales, so I know you won’t
          break.”
        when: [not cleared bout]
        then: {learn: maud_unbeaten}
      rival:
        about: her hardest bout
        words: [hardest, rival, best, beaten, mangler, lost]
        text: >-
          “The Sallow Bridge Mangler nearly had me, when I was a girl. Little man in a mask. Said sorry the
          whole time.” She frowns. “I think of him in chapel, for some reason.”
      brother:
        about: her brother
        words: [brother, family, wilkin, captain, dread, highwayman]
        text: >-
          “Our Wilkin went off three weeks ago with Mother’s black stocking and a ballad. If you meet
          anybody frightening in the wood, tell him Maud says his dinner’s cold.”
        when: [not cleared captain]
        then: {learn: [mail_robbed, wilkins_name]}
      cheese:
        about: the cheese
        words: [cheese, blue, tarry blue]
        text: >-
          “Jess from the ford buys the rinds. She doesn’t eat them. She goes off toward the fen, looking
          shifty.”
        when: not pike_killed
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “Maud,” she says, and checks it over for anything left out. “Big.”
    lines:
      throw_bout:
        never: lose on purpose
        words: [take a dive, let me win, lose on purpose, throw the match, throw the fight]
        text: “Then I still wouldn’t know what it’s like,” says Maud, hurt.
    promises:
      cheese:
        what: a cut of her best cheese
        words: [cheese, best cheese, cut]
        text: She cuts it from the middle of the one she has been saving, and wraps it like a baby.
        then: {give: cheese, stress: -5}
    sells: [cheese]
    money: 14
    fight: very_hard
    hits: 4
    phases:
      - when: cleared bout
        greeting: “Just cheese, now,” says Maud, happily.
        chat:
          - “I said I’d move on when somebody threw me. I will, too. Once this lot’s ripe.”
          - “I lay down again yesterday, on my own. It’s not the same.”
          - “Cheese is mostly waiting. I’m good at it.”

  linnet:
    name: Curate Linnet
    aka: [linnet, curate, priest, parson, vicar, father, reverend]
    pronoun: he
    at: chapel
    description: >-
      A mild, elderly little man with a surprisingly thick neck. He was sent to fill in for a Sunday.
    here:
      - Curate Linnet is moving a bucket to where the roof has moved its leak.
      - Curate Linnet is crossing things out of a sermon.
      - Curate Linnet potters by with a candle snuffer.
    manner: Soft, apologetic and easily delighted.
    wants: A chapel in working order, and nobody made unhappy by it.
    greeting: >-
      “Oh, a person! Come in, come in. Sit anywhere it isn’t dripping. I’m only the temporary man, but I can
      do you most things.”
    chat:
      - “I preach on the journey of life, mostly. It’s felt to be a little pointed.”
      - “The permanent man is expected daily. I do hope he’s well. He’d be ninety.”
      - “I have doubts, of course. But they’ve been here so long they help with the flowers.”
      - “We had a wedding in June. They promised to stay together for the time being.”
    shrug:
      - “It’s a mystery. I’m allowed to say that.”
      - “Oh dear. I was away the day we did that.”
      - “I don’t know, but what a good thing to wonder.”
    topics:
      bell:
        about: the bell
        words: [bell, clapper, tongue, belfry, theft, news, work, job]
        text: >-
          “Its clapper went the night after we buried Ellen Cobb, from the mill. I’ve six pence for whoever
          brings it back. I haven’t looked very hard. I think it may be at the bottom of something, and that
          somebody needed it to be.”
        when: [not cleared empty_bell]
        then: {learn: [bell_dumb, tongue_at_mill]}
      bishop:
        about: the old Bishop
        words: [bishop, aumery, palace, stair, charter, socks]
        text: >-
          “He came through in a flood, and some woman here gave him dry socks. He’d had gold cups from kings
          and never turned a hair, but he wept at the socks. Hence our charter.”
        then: {learn: dry_socks}
      saint:
        about: the saint
        words: [saint, painting, patron, god, faith]
        text: >-
          “We don’t know her name. She was on a pilgrimage, and got a stone in her shoe, and while she was
          sitting there people began telling her things. That’s all the miracle there is. I think it’s a
          good one.”
      blessing:
        about: a blessing
        words: [blessing, bless, prayer, comfort, troubles]
        text: >-
          He puts a hand like a small anvil on your head. “May you get there, or else not mind.” It helps
          more than it should.
        then: {stress: -10}
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Linnet. I’m the curate, until they send somebody. I’ve christened one and buried sixty, so I’m
          afraid we are running at a loss.”
    secret:
      about: his life before the church
      words: [past, before, youth, neck, ear, mangler, wrestling, wrestler]
      cover: “Oh, I was in, ah, outreach. Laying on of hands.”
      tell: One of his ears is like a dumpling, and when you shift your weight, his feet answer.
      truth: >-
        “I was the Sallow Bridge Mangler,” he whispers. “Two hundred bouts. I did so enjoy it.” He glances
        at the saint, and hooks your heel, and you are looking at the roof, quite unhurt. “Maud steps in
        with the left. I thought of it a day too late, and I’ve had nobody to tell.”
      then: {learn: heel_hook, regard: {linnet: 1}}
    lines:
      confession:
        never: repeat what he hears in confession
        words: [confessional, heard in confession, people confess, their sins]
        text: “No,” he says gently, and for a moment it is like walking into a gatepost.
    gifts:
      wine:
        text: >-
          He reads the label, NOT FOR CURATES, and a look of quiet ambition comes over him. You are
          mentioned by name in the next three sermons.
        then: {regard: {linnet: 2}, renown: 4}
    money: 8
    fight: hard
    hits: 3
    phases:
      - when: cleared empty_bell
        here:
          - Curate Linnet is standing near the bell rope, in case it should be time for anything.
          - Curate Linnet is moving a bucket to where the roof has moved its leak.

  annis:
    name: Annis Thrale
    aka: [annis, thrale, beekeeper, herbalist, healer, old woman, doctor]
    pronoun: she
    at: orchard
    description: >-
      A straight-backed old woman with her veil thrown up and a bee walking about on her wrist. She looks
      slightly past you, as at someone more sensible.
    here:
      - Annis Thrale is telling the hives the news.
      - Annis Thrale strips herbs into her apron without looking down.
      - Annis Thrale has turned her head at your step.
    manner: Tart and sparing, like a good plum.
    wants: Her bees in their hives and her patients off her grass.
    greeting: “You walk heavy on the left. Is it that you’ve come about, or have you something worse?”
    chat:
      - “Most things get better by themselves. The trick is to be paid first.”
      - “Bees don’t like shouting, onions or liars. I can put up with onions.”
      - “I was running away to sea. I’d have been good at it.”
      - “That’s a wasp. Don’t be polite to it.”
    shrug:
      - “The bees haven’t mentioned it.”
      - “Is it a rash? Then I don’t know.”
      - “I’ve got to seventy without needing that.”
    topics:
      swarm:
        about: her bees
        words: [bees, bee, swarm, hive, hives, honey, queen, news, work, job]
        text: >-
          “Old Margaret’s swarmed, at her age, and taken nine thousand with her. They’re in the hollow lime
          in Crooked Wood, and they’ll not last a winter there. Fetch them and I’ll see you right.”
        when: [not cleared wild_bees]
        then: {learn: swarm_gone}
      smoke:
        about: handling bees
        words: [handling, smoke, stings, sting, catch]
        text: >-
          “Smoke, if you’ve a flame about you. Slowness, if you haven’t. They can tell what you’re thinking,
          so think about clover.”
        when: not cleared wild_bees
      remedies:
        about: remedies
        words: [remedies, salve, cordial, medicine, wound, healing, hurt]
        text: >-
          “Salve for the outside, cordial for the inside, sleep for the rest. If you’re under a third of
          yourself, lie down. People will try to be brave at a boar.”
      wood:
        about: Crooked Wood
        words: [wood, forest, boar, trap, danger]
        text: >-
          “There’s a boar, and the old keeper’s traps, and he never wrote down where. The more you blunder,
          the more the place notices. If you’ve had two bits of bad luck, come home before the third.”
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “Annis Thrale. I keep bees, and I keep people going. The bees say thank you.”
    secret:
      about: the strings and knots
      words: [strings, string, knots, eyes, sight, blind]
      cover: “I like things tied up. Is it against the law?”
      tell: She looks at where your voice was. When you move without speaking, her eyes stay behind.
      truth: >-
        “Three years now. Light and dark, and the big things.” She dares you to be sorry. “I do it all by
        ear, and better. Listen.” She hums a low, furred note, and every hive drops its voice. She makes you
        try until you have it.
      then: {learn: bee_note, regard: {annis: 1}}
    lines:
      poison:
        never: mix a poison
        words: [poison, hemlock, nightshade]
        text: “I know eleven,” says Annis, “and you’ll get none of them. The bees would hear of it.”
    promises:
      physic:
        what: a doctoring, free
        words: [doctoring, patch, healing, treatment, heal]
        text: >-
          She goes over you with hard, clever fingers, finds two things you had not mentioned, and puts it
          all right with something that smells of cloves and tar.
        then: {wound: -40, fatigue: -2}
    gifts:
      swarm:
        text: >-
          Annis puts her ear to the bundle. “Margaret, you old fool,” she says, and tips them into the end
          hive. You get five pence, a pot of honey, and the offer of a doctoring whenever you need it.
        then: {set: bees_given, take: swarm}
    sells: [salve, cordial, plums]
    money: 12
    fight: routine
    hits: 1

  jess:
    name: Jess Roke
    aka: [jess, roke, ferrywoman, ferryman, ferry keeper, fisherwoman, fisherman, eel catcher]
    pronoun: she
    at: ford
    description: >-
      Lean and kippered, in a hat stuck round with fish hooks. She has nine and a half fingers and a fixed
      purpose.
    here:
      - Jess Roke is filing a hook, and looking toward the fen.
      - Jess Roke sits mending an eel trap with her teeth.
      - Jess Roke, the ferry-keeper, waits for somebody too proud to wade.
    manner: Grim and laconic, except on one subject.
    wants: To settle matters with a certain pike.
    greeting: “Ferry’s a penny. It’s knee deep, so nobody does.” She spits, downstream. “You fish?”
    chat:
      - “River’s up. Quarter of an inch. Madness.”
      - “Eels all go to the sea in the end. Only ones round here that do.”
      - “I was crossing, myself. Ferryman said hold this a minute.”
      - She says nothing for a good while, and you feel you have been let into something.
    shrug:
      - “Not on this river.”
      - “Couldn’t tell you.” She tries the hook on her thumb.
      - “Sounds like dry-land business.”
    topics:
      pike:
        about: the Alderman
        words: [alderman, pike, fish, fishing, monster, finger, news, work, job]
        text: >-
          “Five foot of pike, in the mere in the fen. Wears a gold chain he had off a mayor. He’s had my
          oar, my dog’s dinner and this.” She shows you the half finger. “Get that chain off him, dead or
          alive, and it’s yours, and I’ll know peace.”
        when: [not cleared verdict]
        then: {learn: alderman}
      fen:
        about: the fen
        words: [fen, marsh, mire, bog, swan]
        text: >-
          “Bright green’s not grass. If you go in, lie flat and don’t fight it. If you meet the swan, you’re
          on your own.”
      splash:
        about: things in the river
        words: [river, splash, night, bell, clapper, millpond]
        text: >-
          “Heard a splash from the millpond, the night the bell lost its clapper. Twenty pound, by the
          sound. Then a man blowing his nose.”
        when: [not cleared sunk_tongue]
        then: {learn: [bell_dumb, tongue_at_mill]}
      bridge:
        about: the bridge
        words: [bridge, arch, ferry, trade]
        text: “Finest thing ever happened to the ferry trade. I go out and weed it.”
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “Roke. Ferry.” She considers whether that was gushing.
    secret:
      about: her nine attempts
      words: [attempts, nine, rinds, bait, got away, escape]
      cover: “Line broke,” says Jess. “Nine times.”
      tell: When she says what she will do to that fish, she sounds like someone grumbling about a husband.
      truth: >-
        “Landed him twice. Put him back.” She glares at the river. “What would I do of a morning? But that
        chain’s got tight on him, and I can’t hold him and cut it both. Stamp three times on the jetty. He
        thinks it’s me with the cheese.”
      then: {learn: three_stamps, regard: {jess: 1}}
    lines:
      lime:
        never: poison or drain the mere
        words: [poison, quicklime, drain the mere, drain the fen]
        text: “That’s not fishing,” says Jess, and turns her whole back on you.
    promises:
      eel:
        what: the pick of the smokehouse
        words: [smokehouse, eel, pick]
        text: She goes in, and there is a long, critical silence, and she comes out with the best one.
        then: {give: eel}
    sells: [eel, rope]
    money: 10
    armed: true
    phases:
      - when: pike_killed
        description: >-
          Lean and kippered, with nine and a half fingers and nothing to do with them. She has taken the
          hooks out of her hat.
        here:
          - Jess Roke sits with her back to the fen.
          - Jess Roke is bailing a dry boat.
        chat:
          - “Slept till eight. Don’t recommend it.”
          - “There’s a perch, they say. Fair size.” She does not go on.
      - when: pike_spared
        here:
          - Jess Roke is cutting up cheese rind, for no reason.
          - Jess Roke is filing a hook, and has filed the point off.
        chat:
          - “He’s put on weight since that chain came off. Insolence.”
          - “Next year. You’ll see.”
          - “Eels all go to the sea in the end. Only ones round here that do.”

  wystan:
    name: Wystan Cobb
    aka: [wystan, cobb, miller, mr cobb, widower]
    pronoun: he
    at: mill
    description: >-
      A big, stooped man, so evenly floured that he looks like his own monument. One button has been sewn on
      with sack twine.
    here:
      - Wystan Cobb is rubbing meal between finger and thumb, and has been for some time.
      - Wystan Cobb, the miller, has his head on one side, listening to the river.
      - Wystan Cobb is knocking the flour out of his cap.
    manner: Few words, set down carefully, like full buckets.
    wants: To be kept busy and not asked how he is.
    greeting: >-
      “Cobb,” he says, and looks at his hand, and spares you it. “If it’s flour, there’s flour. If it’s how
      I’m keeping, I’m keeping.”
    chat:
      - “Damp gets in the wheat.” After a time he adds, “Gets in everything.”
      - “Stones want dressing. They always do.”
      - >-
        “Mrs Quill sends pies. I’ve a shed of the dishes. I don’t know how to take them back without going
        in.”
      - “That moorhen’s had three broods. You notice things.”
    shrug:
      - “Ellen would have known.”
      - He shakes his head, and a little flour comes off.
      - “I don’t get up the lane much.”
    topics:
      work:
        about: work
        words: [work, job, sacks, earn, help]
        text: “Sacks up the loft. Four pence the wagonload. It’s good for not thinking.”
      ellen:
        about: his wife
        words: [wife, ellen, bench, family]
        text: >-
          “We were going to the coast to open a shop. She said, let’s just sit by this pond a minute.” He
          nearly smiles. “Thirty-four years. She never did say when the minute was up.”
      wheel:
        about: the wheel
        words: [wheel, headboard, doves, mill]
        text: “Paddle broke, and I’d no use for that size of bed. I like to see the doves come round.”
      bees:
        about: what he has seen lately
        words: [news, lately, seen, bees, rumours, gossip]
        text: >-
          “Annis Thrale’s bees went over, Tuesday, making for the wood. Like a brown sheet. She’ll want them
          fetched, and she’ll not ask.”
        when: [not cleared wild_bees]
        then: {learn: swarm_gone}
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Miller.” He looks at the mill, for confirmation. “It was Cobb and Cobb, on the sacks. I’ve a lot
          of sacks to use up.”
    secret:
      about: the chapel bell
      words: [bell, clapper, tongue, pond, chapel]
      cover: “Can’t say I miss it.”
      tell: He looks at everything here in turn, all day long, except the deep end of the pond.
      truth: >-
        “It rang for her, and next morning it rang for breakfast. Same voice. As if it was all one.” He
        wipes his face and leaves a clean stripe. “It’s by the sluice. I’ll draw the pond down, if you ask
        me. I’ve been wanting somebody to.”
      then: {learn: [bell_dumb, tongue_at_mill], set: wystan_confessed, regard: {wystan: 1}}
    lines:
      bench:
        never: part with the bench
        words: [sell the bench, burn the bench, move the bench, give me the bench, forget ellen]
        text: “No,” says Wystan. He does not raise his voice, but the moorhen leaves.
    gifts:
      plums:
        text: “She did these in a dish,” he says. He eats one, standing up, and then another, sitting down.
        then: {regard: {wystan: 1}}
    sells: [oatcake]
    money: 20
    hits: 3
    phases:
      - when: happened wystan_hears
        here:
          - Wystan Cobb has brushed his coat, and turns out to be brown underneath.
          - Wystan Cobb is listening for the hour.
        chat:
          - “It’s a shade flat, that bell. Ellen always said so.”
          - “Thirty-one dishes, it came to. She never counted them. I saw her not.”
          - “That moorhen’s had three broods. You notice things.”

  col:
    name: Col Harbottle
    aka: [col, harbottle, shepherd]
    pronoun: he
    at: moor
    description: >-
      A long young man in a sheepskin, weathered on the west side. He keeps his eyes on the ground, and
      knows it very well.
    here:
      - Col Harbottle, the shepherd, is counting his ewes, and they are not helping.
      - Col Harbottle sits out of the wind, knitting.
      - Col Harbottle is looking into a sheep’s ear.
    manner: Loud, from talking across valleys, and shy.
    wants: All his sheep in one place.
    greeting: “HELLO,” he says, and then, adjusting, “Hello. Sorry. I don’t get many close up.”
    chat:
      - “Sheep aren’t stupid. They’ve just not got the same aims.”
      - “I was taking these to market. They stopped for a bite. That was their grandmothers.”
      - “I’ve knitted a sock for every sheep’s worth. I don’t know what I’m working towards.”
      - “Rain later. Or earlier. It’s been, anyhow, or it will.”
    shrug:
      - “NO. Sorry. No.”
      - “It’s not come up, up here.”
      - He looks to the nearest ewe, but she does not know either.
    topics:
      ram:
        about: his ram
        words: [ram, sheep, archdeacon, lost, flock, trouble, wrong, news]
        text: >-
          “The Archdeacon’s gone up the Bishop’s Stair, east of here, and jumped the gap, and now he won’t
          jump back. Six pence and my best crook to whoever gets him down. I’d go myself, only I’ve these
          socks to finish.”
        when: [not cleared stuck_ram]
        then: {learn: ram_lost}
      dogs:
        about: the dangers of the moor
        words: [moor, dogs, fog, danger, strays]
        text: >-
          “Fog, and dogs. Coach dogs, that got left. They’re not wicked, they just miss being told. Say SIT
          like you own a carriage.”
      cellar:
        about: the ruin
        words: [ruin, palace, stair, cellar, door, bishop]
        text: >-
          “There’s a cellar, locked. I used to see a little man go in nights with a barrow, and come out
          clinking. Had a lot of pockets.”
      forage:
        about: living up here
        words: [food, berries, forage, living, eat]
        text: >-
          “Bilberries, on the south sides. They buy them at the market. Takes an hour, and you come back
          blue.”
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “COL. Col. It’s not short for anything. There wasn’t time, they were lambing.”
    secret:
      about: why he stays on the low ground
      words: [heights, height, afraid, scared, low ground, himself, socks]
      cover: “It’s a difficult heel,” he says, knitting faster.
      tell: He has not once looked at the top of the Stair. He does not even care for the top of the cairn.
      truth: >-
        “I go funny on a milking stool,” he says, in what he thinks is a whisper. “I reared him in my hat,
        and I can’t go up to him. He’d come for the song, if it was sung near enough.” Scarlet, he teaches
        you “Who’s a Woolly Gentleman”.
      grade: routine
      then: {learn: ram_song, regard: {col: 1}}
    lines:
      mutton:
        never: send one of his flock to the butcher
        words: [slaughter, butcher, kill a sheep, kill the ram, mutton]
        text: “THEY CAN HEAR YOU,” says Col.
    money: 7
    phases:
      - when: cleared reckoning
        here:
          - Col Harbottle is knitting, with a ram leaning on him.
          - Col Harbottle counts his flock, gets it right, and counts again for pleasure.

  wilkin:
    name: Captain Dread
    aka: [captain, dread, wilkin, highwayman, robber, bandit, thief, lad]
    pronoun: he
    at: wood
    description: >-
      Six feet of wrists and ankles, with a black stocking somewhere about his head. He is seventeen at the
      outside.
    here:
      - Captain Dread is standing in an attitude.
      - Captain Dread is trying to get a stocking to sit right.
      - Captain Dread scratches a nettle rash, darkly.
    manner: Ballad language, in a voice that has not finished breaking.
    wants: To have a song made about him, and a hot dinner.
    greeting: “Tremble, traveller, for you look on Captain Dread!” He waits. “You needn’t if you’re tired.”
    chat:
      - “They never put the earwigs in the ballads,” he says.
      - “What rhymes with Dread? Apart from the obvious. Everyone says the obvious.”
      - “I’d have a horse, but I don’t like to ask.”
      - “You haven’t got anything on you with gravy in it?”
    shrug:
      - “My lips are sealed. Also I don’t know.”
      - “That’s not in the ballad.”
      - He laughs a hollow laugh, to gain time, and then gives up.
    topics:
      robbery:
        about: the robbery
        words: [robbery, mail, mailbag, bag, letters]
        text: >-
          “I said stand and deliver, and the postboy said thank God, and gave me the bag and went home. I
          haven’t opened any. They’re private.”
        when: [not cleared captain]
        then: {learn: mail_robbed}
      career:
        about: life as an outlaw
        words: [outlaw, career, life, ballad, why, who are you, your name, who he is, who she is,
          about yourself, about himself, about herself, what do you do]
        text: >-
          “You try being somebody’s little brother, when she’s that size. I wanted to come into a room and
          have it be me that came in.”
      bees:
        about: the hollow lime
        words: [lime, bees, swarm, tree]
        text: “That was my first hideout. Then Mrs Thrale’s bees wanted it, and I withdrew, fighting.”
        when: [not cleared wild_bees]
        then: {learn: swarm_gone}
      boar:
        about: the boar
        words: [boar, pig, danger, wood]
        text: >-
          “Get up a tree. Any of them, they’re all bent. I spent more of my career up there than I’d like in
          the song.”
    secret:
      about: his crossbow
      words: [crossbow, bow, weapon, string, loaded]
      cover: “Her name is Widowmaker, and she thirsts.”
      tell: He keeps his sleeve draped over the middle of the crossbow, where the string would be.
      truth: >-
        “I used the string for my trousers.” His chin goes. “I want to go home, but you can’t just stop, can
        you? Somebody has to defeat you.”
      grade: routine
      then: {set: wilkin_confessed, regard: {wilkin: 1}}
    lines:
      harm:
        never: really hurt anybody
        words: [kill someone, murder, shoot someone, kill maud, kill her, kill him]
        text: “What, really?” He has gone the colour of lard. “With their family and everything?”
    gifts:
      pie:
        text: >-
          It is gone in four bites. He stands with his eyes shut, a reformed character from the neck down.
        then: {regard: {wilkin: 2}}
    fight: routine
    money: 1
    phases:
      - when: cleared captain
        description: Six feet of wrists and ankles, washed. Without the stocking he looks about fifteen.
        here:
          - Captain Dread, retired, is doing the rinds.
          - Captain Dread is minding the cheeses, in an apron.
        greeting: “It’s Wilkin, in the daytime,” he says. “Did you want cheese?”
        chat:
          - “I’ve had three dinners since. I count them.”
          - “A little boy asked if I was him. I said I couldn’t discuss it.”
          - “Mother’s had the stocking back. She says it’s stretched.”

  prewitt:
    name: Assessor Prewitt
    aka: [prewitt, assessor, surveyor, tax collector, taxwoman, official, mistress prewitt]
    pronoun: she
    description: >-
      A narrow woman in county grey, with an inkhorn on a chain. She has counted the exits and, from habit,
      valued them.
    here:
      - Assessor Prewitt is ruling a line under something.
      - Assessor Prewitt sits with her ledger square to the edge of the world.
      - Assessor Prewitt is counting under her breath.
    manner: Precise and dry, and scrupulously fair.
    wants: Figures that add up, and documents to support them.
    greeting: >-
      “Prewitt, County Assessor. Are you a resident?” Her pen waits. “No. Nobody is. I have ninety-one
      people here, and not a resident among them.”
    chat:
      - “I have been asked if I enjoy my work. There is no column for it.”
      - “One man here gives his address as ‘the way to Saltby’. He has built an extension.”
      - “The soup is not assessable. I have tried to establish when it was made.”
      - “I am not disliked, you know. It is only that people stop talking.”
    shrug:
      - “That is another department.”
      - “I have no figure for that.”
      - “Put it in writing, and I shall be able to tell you officially that I don’t know.”
    topics:
      tax:
        about: the tax
        words: [tax, taxes, assessment, roll, chimney, county]
        text: >-
          “Nineteen chimneys at a shilling, with arrears for two centuries. It would be simplest if they
          gave the county the hamlet and owed the rest.”
        when: [not cleared assessment]
        then: {learn: tax_coming}
      charter:
        about: the charter
        words: [charter, exemption, bishop, cellar, document]
        text: >-
          “If there is one, it is in the cellar under the Bishop’s Stair, beyond the moor. Take a light. I
          cannot act on a legend, but I can be made very happy by a seal.”
        when: [not cleared pigeonholes]
        then: {learn: tax_coming, reveal: [moor, ruin]}
      filing:
        about: old records
        words: [records, filing, steward, pigeonholes, archive]
        text: >-
          “Stewards of that period filed a grant under whatever was received for it. It is a wicked system.
          I have always wanted to see one.”
        then: {learn: stewards_system}
        when: not cleared pigeonholes
      home:
        about: her home
        words: [home, travel, herself, road, family, who are you, your name, who he is, who she is,
          about yourself, about himself, about herself, what do you do]
        text: “I have a room at the county town. I am told it gets the sun.”
    secret:
      about: how long her count is taking
      words: [count, counting, taking so long, delay, slippers, finished]
      cover: “One must be thorough. A chimney may be concealed.”
      tell: >-
        Her ledger is open at a page that was finished days ago, and under the table she is wearing
        slippers.
      truth: >-
        “I finished the first afternoon.” She aligns her pen. “Mrs Quill put a hot brick in my bed. Nobody
        had asked her to. I have been thirty years on the road, and I should be obliged to anyone who could
        give me grounds.”
      then: {set: prewitt_confessed, regard: {prewitt: 1}}
    lines:
      bribe:
        never: take a bribe
        words: [bribe, pay off, buy off, cook the books, look the other way]
        text: “I shall record that as a cough,” says Prewitt.
    money: 15
    fight: routine
    hits: 1
    phases:
      - when: cleared assessment
        here:
          - Assessor Prewitt has her feet on the fender, provisionally.
          - Assessor Prewitt is shelling peas into rows of ten.
        chat:
          - “I shall be leaving as soon as the ink is dry. It is a damp house.”
          - “Ninety-two in transit. I found I had left one out.”
          - “Somebody went on talking when I came in today. It was about drains, but still.”
