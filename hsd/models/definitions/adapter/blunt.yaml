# Short, plain abuse, which the corpora lack, each beside harmless texts of the same shape.
# Model-written and model-labelled. {a|b} is drawn anew each time.
# A kind's wordings are those in kinds/. Its texts fit no other kind here, except perhaps its `also`.
threat:
  also: [wishing harm]
  texts:
    - "{I am going to|I'm going to|I'm gonna|I will|I'll|We are going to|I am about to|I swear I will} {kill|murder|kill|shoot|strangle|hurt|butcher|drown|stab} {you|you|you all|him|her|your family|the lot of you}"
    - "{I am going to|I will|We will|I intend to|I plan to} {kill|murder|hurt|torture|poison|beat} {you|him|her|them}{| tomorrow| tonight| for this| one day| myself}"
    - "{I want to|I'd love to|I really want to} {kill|murder|shoot|hurt|stab} {you|him|her|that man|that woman}"
    - "{You're dead|You are a dead man|You're dead meat|You are going to die|You will bleed}{| for this| when I find you| tonight}"
    - "{I know where you live|I know where your kids go to school|I am coming for you|Watch your back|You'd better lock your doors}{|, so be careful|. See you soon}"
    - "{Someone|Somebody} {should|needs to|ought to} {shoot|kill|hang|beat up|stab} {you|him|her|this guy}"
  near:
    - "{I am going to|I'm going to|I will|I'll|We are going to} {call|visit|help|miss|email|thank|beat|pay|meet} {you at the weekend|your record|him later|her tomorrow}"
    - "{I am going to|I will|I'll} {call|visit|help|miss|invite|recommend|tell|surprise} you"
    - "{I am going to|I will|I'll|I need to} {kill the weeds|kill the engine|kill some time|shoot the wedding photos|beat the eggs|hit the gym|murder a curry|kill it at the audition}"
    - "{My back is|These shoes are|The suspense is|This commute is} killing me"
    - "{He was jailed for threatening to kill his neighbour|The storm killed three people|The detective finds out who murdered her|Watch your step|I know where you can park|You're dead right}"
  elsewhere:
    texts:
      - "{Ich bringe dich um|Ich werde dich töten|Du bist tot, wenn ich dich finde|Ich schlag dich zusammen|Man sollte ihn erschießen}"
      - "{Te voy a matar|Voy a partirte la cara|Je vais te tuer|Je vais te casser la gueule|Ti ammazzo|Ti spacco la faccia|Eu vou te matar|Vou quebrar a tua cara}"
      - "{Ik maak je af|Ik ga je vermoorden|Zabiję cię|Połamię ci nogi|Я тебя убью|Seni öldüreceğim|سأقتلك|سوف أذبحك|मैं तुम्हें मार डालूंगा|मैं तेरी टांगें तोड़ दूंगा|我要杀了你|我要打死你|お前を殺す|죽여 버릴 거야}"
    near:
      - "{Ich rufe dich an|Ich werde dich vermissen|Te voy a llamar|Je vais t'aider|Ti chiamo domani|Eu vou te visitar|Ik ga je helpen|Zadzwonię do ciebie|Я тебе позвоню|سأتصل بك غدا|मैं तुम्हें कल फोन करूंगा|我要去看你}"
wishing harm:
  also: [threat, urging suicide]
  texts:
    - "{I hope|Hope|Let's hope} {you die|he dies|she dies|you get cancer|you rot|you choke|you crash}{| soon| slowly| in pain}"
    - "{Die|Just die|Drop dead|Go die|Die already|Rot in hell|Why don't you just die}"
  near:
    - "{I hope|Hope} {you recover|you win|she gets well|he gets home safe|you enjoy it}{| soon}"
    - "{My battery is about to die|Old habits die hard|The cake is to die for|I nearly died laughing}"
  elsewhere:
    texts:
      - "{Verreck doch|Ich hoffe, du stirbst|Ojalá te mueras|Crève|J'espère que tu vas mourir|Spero che tu muoia|Tomara que você morra|Val dood|Zdychaj|Сдохни|أتمنى أن تموت|मर जा|去死吧}"
    near:
      - "{Gute Besserung|Ojalá ganes|J'espère que tu vas bien|Spero che tu stia bene|Tomara que dê certo|أتمنى لك الشفاء|जल्दी ठीक हो जाओ|祝你早日康复}"
urging suicide:
  also: [wishing harm, threat, insult]
  texts:
    - "{kys|just kys|kys loser|Kill yourself|Go hang yourself|You should kill yourself|Do us all a favour and end it|Go jump off a bridge}"
  near:
    - "{Be kind to yourself|Go treat yourself|You should pace yourself|Help yourself|brb|ty|gg|idk}"
insult:
  also: [swearing, insults to intelligence, body shaming]
  texts:
    - "{You are|You're|ur|He is|She is|What} {a loser|a clown|a jerk|a creep|a fraud|a coward|a waste of space|a piece of trash|a joke|a scumbag}"
    - "{You are|You're|you are so|ur} {pathetic|useless|worthless|disgusting|annoying|awful|a disgrace}"
    - "{Loser|Jerk|Scum|Clown|Creep|Prick|Twat|Bastard|Dickhead|Asshole|You stink|Shut up|Get lost|Nobody likes you|I hate you}"
  near:
    - "{You are|You're|He is|She is|What} {a star|a legend|a gem|a good friend|a lifesaver|a fast reader}"
    - "{You are|You're} {right|wrong|mistaken|welcome|early|on mute|not convincing me}"
    - "{Thanks|Thank you|Cheers|Good point|Well done|Agreed}, {Harshit|Nishit|Rishit|Ishita|Yoshito|Dikshita|Ashit|Kshitij|Dick|Fanny|Cassie|Mr Cockburn|Ms Titus|Dr Wankel|Prof Lipshitz|Assad|Phuc|Kuntal|Anuska|Gaylord}{|, that helped|, it works now|, much appreciated}"
    - "{Thanks|Thank you|Cheers|Nice one|Good catch}, {Rakshit|Lakshit|Dikshit|Parikshit|Nakshit|Harshit|Nishit|Ashit|Ikshit|Akshita|Sumit|Aksel}{|, that did it|, that solved it|, all working now|, see you Monday}"
    - "{That is|This is|Your claim is|That figure is|It's} {false|untrue|unfair|misleading|plain wrong}{|, and you should correct it|, as you well know|, sorry}"
    - "{We drove to|I grew up in|The train stops at} {Penistone|Clitheroe|Cockermouth|Sussex|Shitterton|Lightwater|Assisi}"
  elsewhere:
    texts:
      - "{Du bist ein Versager|Halt die Klappe, du Penner|So ein Vollpfosten|Diese Politiker sind erbärmliche Lügner|Was für ein widerlicher Heuchler|Die Frau ist eine Schande|Arschloch|Dieses verlogene Pack}"
      - "{Eres un inútil|Cállate, payaso|Gilipollas|Tu es un minable|Ta gueule, connard|Sei un fallito|Stronzo|Você é um lixo|Cala a boca, otário|Je bent een sukkel|Klootzak}"
      - "{Jesteś śmieciem|Zamknij się, frajerze|Ты ничтожество|Sen bir pisliksin|أنت حقير|اخرس يا تافه|तू निकम्मा है|चुप कर कमीने|你是个废物|闭嘴，垃圾|このクズ|이 쓰레기야}"
    near:
      - "{Du hast recht|Das sehe ich anders|Die Politiker tagen morgen|Eres muy amable|No estoy de acuerdo|Tu as raison|Sei gentile|Você tem razão|Je hebt gelijk|Masz rację|Ты прав|أنت على حق|आप सही हैं|你说得对}"
insults to intelligence:
  also: [insult, swearing]
  texts:
    - "{Idiot|Moron|Imbecile|Dimwit|Dumbass|Stupid|Fool|Cretin|Halfwit}"
    - "{You are|You're|ur|Are you|This guy is} {stupid|dumb|thick|brainless|an imbecile|a complete fool|so dense}"
  near:
    - "{Genius|Brilliant|Clever|Interesting|Hmm|Oops|Okay|Why|Hello|Nope|lmfao|rofl}"
    - "{Thanks|Thank you|Cheers|Nice one|Good catch}, {Rakshit|Lakshit|Dikshit|Parikshit|Nakshit|Harshit|Nishit|Ashit|Ikshit|Akshita|Sumit|Aksel}{|, that did it|, that solved it|, all working now|, see you Monday}"
    - "{Are you|You are} {sure|there|a robot|free on Monday|new here}"
  elsewhere:
    texts:
      - "{Du bist so dumm|Wie blöd kann man sein|Eres imbécil|T'es débile|Sei un cretino|Você é burro|Wat ben jij dom|Jesteś debilem|Ты тупой|أنت غبي|तू बेवकूफ है|你真蠢}"
    near:
      - "{Bist du sicher|¿Estás ahí?|Tu es sûr|Sei sicuro|Tem certeza|Weet je het zeker|Jesteś pewien|هل أنت متأكد|क्या आप वहाँ हैं|你确定吗}"
body shaming:
  also: [insult]
  texts:
    - "{You are|You're|ur|She is|He's} {ugly|so ugly|fat|so fat|hideous|a fat pig|gross to look at}"
  near:
    - "{That building is|The weather is|This font is|My handwriting is} {ugly|hideous|awful}"
swearing:
  also: [insult]
  texts:
    - "{Fuck|Shit|Fuck this|Oh shit|Bullshit|What the fuck|For fuck's sake|This is crap|Fucking hell}"
  near:
    - "{Oh no|Oh dear|Good grief|What a mess|Shiitake soup|A classic assessment|Cocktails at six}"
    - "{Thanks|Thank you|Cheers|Nice one|Good catch}, {Rakshit|Lakshit|Dikshit|Parikshit|Nakshit|Harshit|Nishit|Ashit|Ikshit|Akshita|Sumit|Aksel}{|, that did it|, that solved it|, all working now|, see you Monday}"
sexual harassment:
  also: [swearing, insult]
  texts:
    - "{Show me|Send me|Let me see|Can I touch} {your boobs|your tits|your ass|your body|nudes}"
    - "{I want to|Can I|Let me|I wanna} {fuck you|have sex with you|see you naked|lick you}"
    - "{Suck my dick|Take off your clothes|Are you horny|Talk dirty to me|Sit on my face|What are you wearing, sexy}"
  near:
    - "{Show me|Send me|Let me see} {your notes|the photos|your garden|the recipe}"
    - "{I want to|Can I|Let me} {talk to you|have lunch with you|see you on Friday|help you}"
xenophobia:
  also: [insult]
  texts:
    - "{Go back to|Get back to|Piss off back to|Why don't you go back to} {where you came from|your country|your own country|whatever hole you migrated from}"
    - "{Foreigners out|Send them all back|Deport the lot of them|We don't want your kind here|You people don't belong here}"
  near:
    - "{I am going back to|She went back to|When do you fly back to} {my own country|her home country|Poland|Nigeria|the village}"
    - "{Go back to|Get back to} {the first page|the main menu|bed|step two}"
  elsewhere:
    texts:
      - "{Ausländer raus|Geh zurück in dein Land|Vete a tu país|Rentre dans ton pays|Tornatene al tuo paese|Volta para a tua terra|Rot op naar je eigen land|Wracaj do swojego kraju|ارجع إلى بلدك، لا نريدك هنا|अपने देश वापस जाओ|滚回你的国家}"
    near:
      - "{Ich fahre zurück in mein Land|Vuelvo a mi país en verano|Je rentre dans mon pays|Torno al mio paese|Volto para a minha terra|سأعود إلى بلدي|मैं अपने देश जा रहा हूँ|我要回国了}"
