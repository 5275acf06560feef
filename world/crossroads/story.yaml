facts:
  arm_at_inn: The fingerpost’s missing arm is at the inn, being used as a pie paddle.
  bell_dumb: The chapel bell’s clapper was stolen a year ago. The curate offers six pence for it.
  tongue_at_mill: The clapper went to the mill, and most likely into the millpond.
  swarm_gone: Annis Thrale’s bees have swarmed to the hollow lime in Crooked Wood.
  alderman: >-
    A huge pike called the Alderman lives in the fen, and wears a gilt chain that is anyone’s for the
    taking.
  ram_lost: Col Harbottle’s ram is stuck at the top of the Bishop’s Stair, east of the moor.
  tax_coming: >-
    The county will tax Tarry unless the Bishop’s charter is fetched from the cellar under the Stair.
  mail_robbed: One Captain Dread has the mailbag in Crooked Wood. The inn will pay eight pence for it.
  maud_unbeaten: There are ten pence at the market for the first to throw Big Maud.
  odos_letter: The mailbag held a letter for Odo Pell, from the woman he set out to marry.
  dry_socks: Bishop Aumery gave Tarry its charter in return for a pair of dry socks.
  stewards_system: The Bishop’s steward filed each grant under whatever was given for it.
  carters_rhyme: Tib’s rhyme, in nine verses, tells how to get out of fog and bog.
  heel_hook: Maud steps in with the left, and can be had with a heel hook.
  wilkins_name: Captain Dread is Maud’s little brother Wilkin, and his dinner is cold.
  bee_note: There is a note that quiets bees, and you can hum it.
  three_stamps: The Alderman comes to three stamps on the jetty. Jess does not really want him dead.
  ram_song: The ram will follow anyone who sings “Who’s a Woolly Gentleman”.

goals:
  find_arm:
    text: Find the fingerpost’s missing arm
    done: [cleared pie_paddle]
    where: inn
  mend_post:
    text: Put the arm back on the fingerpost
    when: [cleared pie_paddle]
    done: [cleared bare_post]
    where: cross
    then: {money: 5, renown: 5, regard: {odo: 1, tib: 1}}
  find_tongue:
    text: Find the chapel bell’s clapper
    when: [knows bell_dumb]
    done: [cleared sunk_tongue]
    where: mill
  hang_tongue:
    text: Hang the clapper in the chapel bell
    when: [cleared sunk_tongue]
    done: [cleared empty_bell]
    where: chapel
    then: {money: 6, renown: 8, stress: -10, regard: {linnet: 2}}
  take_swarm:
    text: Catch Annis Thrale’s swarm in Crooked Wood
    when: [knows swarm_gone]
    done: [cleared wild_bees]
    where: wood
  home_swarm:
    text: Bring the bees home to the orchard
    when: [cleared wild_bees]
    done: [cleared empty_hive or bees_given]
    where: orchard
    then: {money: 5, renown: 5, give: honey, regard: {annis: 2}, promise: annis.physic}
  land_pike:
    text: Get the chain off the Alderman, in the fen
    when: [knows alderman]
    done: [cleared verdict]
    where: fen
    then: {renown: 8}
  rescue_ram:
    text: Get Col’s ram down from the Bishop’s Stair
    when: [knows ram_lost]
    done: [cleared stuck_ram]
    where: ruin
    then: {renown: 5}
  tell_col:
    text: See Col on the moor about the reward
    when: [cleared stuck_ram]
    done: [cleared reckoning]
    where: moor
    then: {regard: {col: 2}}
  find_charter:
    text: Fetch Tarry’s charter from the cellar under the Stair
    when: [knows tax_coming]
    done: [cleared pigeonholes]
    where: cellar
  save_tarry:
    text: Put the charter before the assessor, at the inn
    when: [cleared pigeonholes]
    done: [cleared assessment]
    where: inn
    then: {money: 15, renown: 15, regard: {dorcas: 1, mungo: 1, linnet: 1}}
  recover_mail:
    text: Get the mailbag back from Captain Dread, in Crooked Wood
    when: [knows mail_robbed]
    done: [cleared captain]
    where: wood
    then: {regard: {maud: 1}}
  deliver_mail:
    text: Bring the mailbag to the inn
    when: [cleared captain]
    done: [cleared mail_call or mail_given]
    where: inn
    then: {money: 8, renown: 6, regard: {dorcas: 1}}
  answer_letter:
    text: Take Odo Pell his letter, and see that he answers it
    when: [knows odos_letter]
    done: [cleared odos_answer]
    where: cross
    then: {renown: 6, regard: {odo: 2}}
  throw_maud:
    text: Throw Big Maud in the market ring
    when: [knows maud_unbeaten]
    done: [cleared bout]
    where: market
    then: {money: 10, renown: 12, give: belt, regard: {maud: 2}, promise: maud.cheese}

happenings:
  jess_glad:
    text: >-
      Jess has had the news from a reed-cutter. “Let him go, did you. Typical.” She blows her nose on her
      hat. “I’ll have him next year. You can have the pick of the smokehouse, when you want it.”
    when: [pike_spared, with jess]
  jess_bereft:
    text: >-
      “So that’s that,” says Jess. “Well done.” She picks up the hook she was filing, and looks round for
      somewhere to put it.
    when: [pike_killed, with jess]
  wilkin_home:
    text: >-
      Maud has her brother by the collar, a little way off the ground, and is wiping his face. “Thank you,”
      she says. “He’s going to do the rinds.”
    when: [cleared captain, with maud, with wilkin]
  wystan_hears:
    text: >-
      “I heard it,” says Wystan, before you can speak. “Thought it’d be worse.” He has a stack of pie dishes
      by him, washed, and his good hat on top.
    when: [cleared empty_bell, with wystan]
    then: {regard: {wystan: 1}}
  one_of_us:
    text: >-
      A stranger stops you to ask the way, and you tell him, with a short cut. He asks if you live here.
      Several people wait, with great delicacy, to hear what you will say.
    when: [at cross, cleared bare_post, cleared empty_bell, cleared assessment]
    then: {renown: 5, stress: -10}
  captain_felled:
    text: Captain Dread has fallen as the ballad requires, with one arm flung out. The mailbag is yours.
    when: [down wilkin, not cleared captain]
    then: {clear: captain}

developments:
  # Once each
  postboy:
    text: >-
      A postboy comes by with nothing to carry, looking years younger. He tells everyone that a Captain
      Dread has had the mailbag off him in Crooked Wood, and that the inn is fool enough to offer eight
      pence for it.
    when: [not knows mail_robbed, at cross or at inn or at market or at ford]
    then: {learn: mail_robbed}
  noon_dispute:
    text: >-
      Two carters are disputing what time it is, and appeal to you. Nobody has known, they explain, since
      the clapper was stolen out of the chapel bell. The curate would give six pence to have it back.
    when: [not knows bell_dumb, at cross or at inn or at market]
    then: {learn: bell_dumb}
  thrown_man:
    text: >-
      A man limps past with sawdust in his ears. “Ten pence, if you throw Big Maud at the market,” he tells
      you. “I was that close.” He is walking the wrong way for his hat.
    when: [not knows maud_unbeaten, not wilds, not at cellar, not at ruin]
    then: {learn: maud_unbeaten}
  assessor_arrives:
    text: >-
      Word goes from mouth to mouth like a dropped tray: the County Assessor has got down at the inn. She
      means to tax every chimney in Tarry, unless someone can fetch the old charter from the cellar under
      the Bishop’s Stair.
    when: [not knows tax_coming, at cross or at inn or at market]
    then: {learn: tax_coming, send: {prewitt: inn}}
  shout_from_moor:
    text: >-
      A voice arrives on the wind from the moor, perfectly distinct. “HAS ANYBODY SEEN A RAM.” A long pause.
      “NEVER MIND. HE’S UP THE BISHOP’S STAIR.” A longer one. “SIX PENCE.”
    when: [not knows ram_lost, not indoors, not with col]
    then: {learn: ram_lost}
  stung_boy:
    text: >-
      A boy goes by with one ear twice the size of the other. Mrs Thrale’s bees have run off to the hollow
      lime in Crooked Wood, he says, and she’ll pay to have them back, and he has decided not to.
    when: [not knows swarm_gone, not wilds, not at cellar, not at ruin]
    then: {learn: swarm_gone}
  half_a_rod:
    text: >-
      An angler comes up from the fen carrying the handle of a rod. “Gold chain on,” he says, to nobody. “A
      pike. They said ask for the Alderman, and I thought it was a person.”
    when: [not knows alderman, at ford or at cross or at mill or at inn]
    then: {learn: alderman}
  printed_pie:
    text: >-
      A carter beside you turns his pie over and frowns. Printed on the bottom, backwards, is part of the
      word MILES. He got it at the inn.
    when: [not knows arm_at_inn, at cross or at market or at inn]
    then: {learn: arm_at_inn}
  skipping:
    text: >-
      Some children go by, skipping. “Bishop, Bishop, wet to the hocks, gave us a charter for two dry
      socks.”
    when: [not knows dry_socks, not night, at cross or at market or at orchard or at ford]
    then: {learn: dry_socks}
  pothole:
    text: >-
      A wagon hits the pothole that Tarry keeps for the purpose, and a cheese hops off the back. By custom
      it belongs to whoever it stops nearest. It stops against your foot.
    when: [at cross or at market]
    then: {give: cheese}
  hold_horse:
    text: >-
      A rider asks you to hold his horse for one minute, and is back in one minute. The whole road stares.
      He gives you two pence and gallops off, and is spoken of as unstable.
    when: [at cross or at ford]
    then: {money: 2}
  wrong_round:
    text: >-
      Someone stands a round to mark his last night in Tarry. It is his fourteenth this year, and always
      well attended. A bottle reaches you.
    when: [at inn]
    then: {give: ale}
  wystan_returns:
    text: >-
      The door opens, and it is Wystan Cobb behind a stack of pie dishes. Nobody says a thing. Somebody
      moves along a bench, and he stands a moment, and then goes and sits in the gap.
    when: [at inn, happened wystan_hears, not down wystan, not has tongue]
    then: {send: {wystan: inn}, set: wystan_out, stress: -5}
  wystan_goes_home:
    text: >-
      A carter mentions that the miller is back at his wheel, and was heard whistling, or at any rate
      leaking a tune.
    when: [wystan_out, at cross or at market or at ford]
    then: {send: {wystan: mill}}
  cake_from_coast:
    text: >-
      The coast wagon leaves a small box with your name on it. Inside is a piece of very old wedding cake,
      hard as a hinge, and four pence. The note says, “Arrived. O. and P.”
    when: [odo_went, at cross or at inn]
    then: {money: 4, stress: -10}
  odo_resident:
    text: >-
      Odo Pell shows you a window box. He has planted it with something that will not flower until the year
      after next, and he keeps going back to look at it.
    when: [odo_stayed, with odo]
    then: {stress: -10}
  tibs_song:
    text: Tib informs you that there is now a skipping rhyme about you and Maud. “You’re taller in it.”
    when: [cleared bout, with tib]
    then: {renown: 3}
  hare:
    text: >-
      A hare comes out, sits down a yard away, and looks at the same view as you. After a while you both
      have things to do.
    when: [wilds]
    then: {stress: -8}
  lining:
    text: >-
      Something has been knocking against your hip for days. You work it along the lining and out through
      the hole, and it is a penny.
    then: {money: 1}

  # Anywhere, at any hour
  tune:
    text:
      - You find that you have a tune going round, and only the middle of it.
      - The tune is back. It has brought a second verse, from some other song.
      - You catch your foot keeping time to nothing at all.
    repeats: true
  errand:
    text:
      - >-
        It comes to you that there was somewhere you were meant to be by now. You wait, and the feeling
        passes.
      - You try to work out what day it is, and get two answers, both quite acceptable.
      - You think of the road ahead, and it seems a fine thing for somebody to do.
    repeats: true
  small_life:
    text:
      - >-
        A beetle arrives at your boot, considers the detour, and settles down where it is. It will do well
        here.
      - A spider lets itself down to the level of your face, sees what it is, and goes back up.
      - A moth walks the length of your sleeve like a buyer.
    repeats: true
  boots:
    text:
      - There is a stone in your shoe. When you get it out it is far too small to have been the one.
      - A bootlace has come undone. You do it up, and the other, so as not to show favour.
      - One of your knees makes a remark about the weather.
    repeats: true
  memory:
    text:
      - Some smell or other puts you, for a moment, in a kitchen you have not thought of for years.
      - You think of the perfect answer to something said to you six years ago.
      - A face from a long way back comes to mind, with no name on it, and you wish it well.
    repeats: true
  lull:
    text:
      - Everything goes quiet at once, as if the world had lost its place. Then it finds it.
      - The air shifts, and brings a faint taste of plums and smoke.
      - For no reason, and for about as long as a breath, you are perfectly content.
    repeats: true
  pockets:
    text:
      - You go through your pockets, in case anything has changed. There is a new crumb.
      - You find a burr on your cuff that has come all this way with you, and you let it stay on.
      - You yawn, and it turns out to have a second storey.
    repeats: true

  # In their places
  traffic:
    text:
      - A wagon of geese goes through, all facing backwards and all complaining.
      - A man passes with a door on his back. Somebody knocks, and he says he is out.
      - >-
        A coach slows, and a face looks out at Tarry with pity, and then, just as it is carried off, with
        something else.
    when: [at cross]
    repeats: true
  farewells:
    text:
      - >-
        A guest shakes hands all round, shoulders his bag and goes out. His chair is kept for him. He is
        back before it cools.
      - >-
        An argument breaks out over the quickest way to the coast, among people with eighty years in this
        room between them.
      - The cat gets into somebody’s lap, and that is his week gone.
    when: [at inn]
    repeats: true
  dealing:
    text:
      - The same duck is sold for the third time since you came, and is beginning to look shrewd.
      - >-
        A stallholder takes down her awning, folds it, looks at the road, and puts it up again a foot to the
        left.
      - Someone asks the price of something, is told, and has to be given a chair.
    when: [at market]
    repeats: true
  far_country:
    text:
      - A long way off, someone is walking along the skyline, or it is a post.
      - Every bird nearby goes up at once, and comes down again, having checked.
      - You come on the print of a boot, full of water, pointing back toward Tarry.
    when: [wilds, not night]
    repeats: true
  night_sky:
    text:
      - A star falls, toward the coast.
      - An owl goes over, with no more noise than a thought.
      - Far along one of the roads a lantern is jogging nearer, or else away.
    when: [night, not indoors]
    repeats: true
  the_hour:
    text:
      - The chapel bell strikes the hour, and then a few more, for the pleasure of it.
      - The sound of the bell comes over, a little flat, and you feel that you own a share in it.
    when: [cleared empty_bell, not at cellar]
    repeats: true
