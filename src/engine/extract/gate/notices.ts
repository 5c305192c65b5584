/** The wording of a kind of page that stands in for the one that was asked for. Patterns match `plainWords`. */
export interface Notice {
  name: string;
  /** A whole title or heading that a real page would hardly have. */
  headline: RegExp;
  /** A whole title or heading that may also be the name of a book, a record or a product. */
  doubtfulHeadline: RegExp;
  /** Part of a sentence that tells the visitor what happened. */
  explanation: RegExp;
}

const APOLOGY = `o+ps|who+ps|u+ps|oups|hoppla|uh oh|oh no|(?:were |we are )?sorry(?: but)?|error(?: code| page)?|http
  |fehler|erreur|errore|erro|fout|błąd|chyba|hata|ошибка|désolé|lo sentimos|attention required`;
const ERROR_WORDS = oneOf(`${APOLOGY}|40[0134]|410|429|1020`);
const EDGE_ERROR_WORDS = new RegExp(`^(?:${ERROR_WORDS} )+|(?: ${ERROR_WORDS})+$`, "gu");
const ONLY_APOLOGY = whole(APOLOGY);

const MISSING_THING = "(?:page|product|article|item|file|content|post|url|resource)";

export const CHALLENGE: Notice = {
  name: "a CAPTCHA or bot challenge",
  headline: whole(`(?:bot|robot|human|captcha|browser) (?:check|verification|challenge|detected|detection)
    |(?:please )?(?:verify|verifying|confirm|prove)(?: that)? (?:you are|youre) (?:a )?(?:human|not a (?:ro)?bot)
    |checking your browser.*|pardon our interruption|making sure youre not a bot|robot or human|ddos guard
    |verify your identity to continue|人机验证|вы не робот`),
  doubtfulHeadline: whole(`just a moment|one moment please|one more step|(?:re|h)?captcha
    |are you (?:a )?(?:human|robot|bot)|security (?:check|checkpoint|verification)|verification required
    |client challenge|nur einen moment|un instant|un momento|sicherheitsüberprüfung|安全验证`),
  explanation:
    anywhere(`(?:verify|verifying|confirm|prove|sure|know|show)(?: that)? (?:you are|youre) (?:a )?(?:human|not a (?:ro)?bot)
    |(?:complete|solve) the (?:captcha|security check|challenge)|(?:enter|type) the characters you see
    |checking (?:your browser|if the site connection is secure)|review the security of your connection
    |detected unusual (?:traffic|activity)|think you were a bot|press (?:and )?hold to confirm
    |enable javascript and cookies to continue|your request is being verified
    |dass sie (?:ein mensch|kein roboter) sind|que vous (?:êtes (?:un )?humain|nêtes pas un robot)
    |que (?:eres|es) (?:un )?humano|que no (?:eres|es) un robot|non (?:sei|essere) un robot|você não é um robô
    |что вы не робот|ロボットではない`),
};

const DENIAL: Notice = {
  name: "an access-denied notice",
  headline:
    whole(`you have been (?:blocked|rate limited)|access to this (?:page|site|website) (?:has been|is) (?:denied|blocked)
    |(?:your )?request (?:was |has been )?(?:blocked|rejected|denied)|the request could not be satisfied
    |too many requests|403 forbidden|401 unauthorized|(?:your )?ip (?:address )?(?:has been |is )?(?:blocked|banned)`),
  doubtfulHeadline:
    whole(`(?:access|permission) (?:is )?(?:denied|forbidden|blocked|restricted)|forbidden|blocked|40[13]
    |unauthori[sz]ed|zugriff verweigert|accès (?:refusé|interdit)|acceso denegado|accesso negato|acesso negado
    |toegang geweigerd|odmowa dostępu|доступ (?:запрещ[её]н|ограничен)|アクセスが拒否されました|拒绝访问|访问被拒绝`),
  explanation: anywhere(`you (?:dont|do not) have (?:the )?(?:permission|access) to (?:access|view|this)
    |you are (?:not (?:authori[sz]ed|allowed)|unable) to (?:access|view)|the requested url was rejected
    |your (?:ip(?: address)?|request|access) (?:has been|was|is) (?:temporarily )?(?:blocked|banned|denied)
    |(?:has banned|blocked) your (?:ip|access)|access to this (?:page|site|website|resource) (?:has been|is) denied
    |request unsuccessful|sie haben keine berechtigung|vous navez pas (?:la permission|lautorisation)|no tienes? permiso`),
};

const NOT_FOUND: Notice = {
  name: "a not-found notice (a soft 404)",
  headline:
    whole(`(?:the |this |that )?(?:requested )?${MISSING_THING}(?: you(?:re| are| were)? (?:looking for|requested))?
      (?:(?:was |is )?not found|(?:cannot|cant|can not|could not|couldnt) be found|(?:does not|doesnt|no longer) exists?)
    |(?:we )?(?:cannot|cant|could not|couldnt) (?:seem to )?find (?:the|this|that) ${MISSING_THING}.*
    |404 not found|(?:error|fehler|erreur|errore|erro|ошибка) 404|404 (?:error|page)
    |(?:die |diese )?(?:seite|produkt|artikel) (?:wurde |konnte )?(?:leider )?nicht gefunden(?: werden)?
    |(?:la |cette )?(?:page|produit) (?:est )?(?:introuvable|non trouvée?|nexiste pas)
    |(?:p[áa]gina|producto|produto) n(?:o|ão) encontrad[ao]|pagina (?:non trovata|niet gevonden|nu a fost găsită)
    |nie znaleziono strony|strona nie (?:została znaleziona|istnieje)|stránka (?:nenalezena|nebyla nalezena)
    |sidan (?:hittades inte|kunde inte hittas)|siden (?:blev|ble) ikke (?:fundet|funnet)|sivua ei löytynyt
    |az oldal nem található|sayfa bulunamadı|страница не найдена|сторінк[ау] не знайден[ао]|η σελίδα δεν βρέθηκε
    |halaman tidak ditemukan|không tìm thấy trang|الصفحة غير موجودة|페이지를 찾을 수 없습니다
    |(?:お探しの)?ページ[がは]見つかりません(?:でした)?|[页頁]面(?:未找到|不存在)|找不到(?:[页頁]面|网页|網頁)`),
  doubtfulHeadline: whole("404|(?:not|nothing) found|nicht gefunden|introuvable|no encontrado"),
  explanation: anywhere(`(?:page|url|product)(?: that)? (?:you(?:re| are| were)? (?:looking for|requested)|requested)
      (?:\\S+ ){0,2}(?:not|cannot|cant|couldnt|doesnt|isnt|no longer|moved|removed)
    |(?:cannot|cant|could not|couldnt) (?:seem to )?find (?:the|this|that) page|was not found on this server
    |this page (?:does not|doesnt|no longer) exist|this page could not be found|nothing was found at this location
    |seite (?:\\S+ ){0,2}nicht gefunden|seite existiert (?:leider )?nicht|page (?:demandée|que vous (?:re)?cherchez) (?:nexiste|est introuvable)
    |página que (?:buscas?|estás? buscando) no existe|お探しのページは見つかりません`),
};

const OUTAGE: Notice = {
  name: "a maintenance notice",
  headline:
    whole(`(?:(?:the |this |our )?(?:web)?(?:site|shop|store) (?:is )?(?:currently )?)?down for (?:scheduled )?maintenance
    |(?:web)?site (?:is )?under maintenance|briefly unavailable for scheduled maintenance.*
    |site en maintenance|sitio en mantenimiento|sito in manutenzione`),
  doubtfulHeadline: whole(`(?:well|we will) be (?:right )?back(?: soon| shortly)?|under maintenance|maintenance mode
    |(?:503 )?service (?:temporarily )?unavailable|wartungsmodus`),
  explanation: anywhere(`(?:currently|temporarily) (?:down for|undergoing|performing) (?:\\S+ )?maintenance
    |were performing some maintenance|temporarily unable to service your request`),
};

const DETOUR: Notice = {
  name: "a notice that only a browser follows to another address",
  headline: whole("you are being redirected"),
  doubtfulHeadline: whole("redirecting|(?:301 )?moved permanently|object moved"),
  explanation: anywhere("if you are not (?:automatically )?redirected"),
};

export const NOTICES = [CHALLENGE, DENIAL, NOT_FOUND, OUTAGE, DETOUR];

const SIGN_IN = oneOf(`(?:log|sign) ?[io]n|anmelden|einloggen|connexion|se connecter|connectez vous
  |identifiez vous|(?:iniciar|inicia|inicio de) sesión|iniciar sessão|entrar|accedi|inloggen|aanmelden|logga in|logg? inn?d?
  |kirjaudu(?: sisään)?|zaloguj(?: się)?|logowanie|přihlášení|bejelentkezés|autentificare|giriş yap|вход|войти|авторизация
  |вхід|σύνδεση|masuk|đăng nhập|تسجيل الدخول|ログイン|サインイン|로그인|登录|登入`);
const REGISTER = "register|sign up|join|create (?:an )?account|registrieren|inscription|registrarse";

/** The wording of a page that asks who the visitor is. Any page may have it in a corner, so it is no `Notice`. */
export const SIGN_IN_WORDS = {
  /** A whole title or heading. */
  headline: whole(`(?:(?:please|bitte|customer|member|user|account|secure) )?${SIGN_IN}
    |${SIGN_IN} (?:required|page|erforderlich|(?:or |and |oder |ou |o )?(?:${REGISTER}))
    |(?:please )?(?:log|sign) ?in to .{1,40}
    |log into .{1,40}|(?:${REGISTER}) (?:or )?${SIGN_IN}|authentication required|password (?:required|protected)`),
  /** A sentence that leaves no doubt, even with only a link to the form. */
  demand: anywhere(`(?:(?:log|sign) ?in|be (?:logged|signed) in) to (?:view|see|access) this (?:page|content|site)
    |this (?:page|content|site) is password protected`),
};

/** In lower case, without apostrophes, and with one space for any other punctuation. */
export function plainWords(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

/** Whether `words` match as they stand, or without an "error 404" or an "oops" before or after them. */
export function isHeadline(pattern: RegExp, words: string): boolean {
  return pattern.test(words) || pattern.test(words.replace(EDGE_ERROR_WORDS, ""));
}

export function isApology(words: string): boolean {
  return ONLY_APOLOGY.test(words);
}

/** A line break before a bar is layout; any other stands for a space. */
function oneOf(alternatives: string): string {
  return `(?:${alternatives.replace(/\n *\|/g, "|").replace(/\n */g, " ")})`;
}

function whole(alternatives: string): RegExp {
  return new RegExp(`^${oneOf(alternatives)}$`, "u");
}

function anywhere(alternatives: string): RegExp {
  return new RegExp(oneOf(alternatives), "u");
}
