"""What people and tools call each field."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# Best first. A word for "review" before or after a name is optional: "body" covers "Review Body" and "Texte de l'avis".
_NAMES = {
    "text": """text content body review fulltext originaltext originalreview comment userreview customerreview appreview
        usercomment customercomment commenttext feedback userfeedback customerfeedback feedbacktext description comments
        reviews message verbatim translatedreview translatedtext snippet sentence texto texte testo tekst comentario
        commentaire kommentar commento reseña rezension recensione recensie opinion opinia avis inhalt contenido contenu
        conteúdo treść komentarz yorum ulasan komentar isi nộidung bìnhluận отзыв текст комментарий відгук
        评论 內容 内容 評論 レビュー 本文 コメント 리뷰 내용 تعليق التعليق المراجعة""",
    "title": """title headline heading header subject summary originaltitle título titre titel titolo überschrift tytuł
        başlık judul tiêuđề заголовок 标题 標題 タイトル 제목 العنوان""",
    "rating": """starrating rating ratingstars stars star score starsrating ratingvalue ratingratingvalue ratingscore
        numstars ratings overallrating overall overallscore rate sterne sternebewertung bewertung estrellas puntuación
        calificación valoración étoiles note notation évaluation nota estrelas avaliação classificação pontuação stelle
        valutazione voto sterren beoordeling ocena gwiazdki puan yıldız bintang peringkat sốsao betyg оценка рейтинг
        звезды оцінка 评分 評分 星级 評価 평점 별점 التقييم""",
    "date": """isodate date at datetime dateandtime submitdateandtime createdat createddate created creationdate
        createdon datecreated createdtime createtime timestampcreated unixtimestampcreated submitted submittedat
        submitdate submissiondate submittedon posted postedat posteddate postedon postdate dateposted published
        publishedat publishedatdate publisheddate publisheddatetime publicationdate datepublished edat eddate edon
        timestamp time unixreviewtime submitmillissinceepoch epoch day updated updatedat updateddate timestampupdated
        lastupdated lastmodified modified datum erstelltam fecha fechadepublicación datedepublication data dato tarih
        tarihi tanggal ngày дата 日期 时间 時間 发布时间 日付 日時 投稿日 投稿日時 날짜 작성일 작성일시 التاريخ""",
    "version": """appversionname appversion version versionname createdversion edversion versionnumber appver ver
        release versão versione versie wersja sürüm versi phiênbản версия версія 版本 版本号 バージョン 버전 الإصدار""",
    "app": """appname app applicationname application apptitle gamename game packagename package appid bundleid
        productname product aplicación aplicativo anwendung uygulama aplikasi приложение
        应用 应用名称 アプリ アプリ名 앱""",
    "id": "id uuid guid commentid feedbackid recommendationid externalid identifiant identificador идентификатор",
    "store": """store appstore platform source market marketplace plattform plateforme plataforma piattaforma tienda
        loja платформа магазин 平台 ストア 스토어""",
    "country": """country countrycode territory storefront region countryregion countryname countryiso iso land país
        pays paese kraj ülke negara страна країна 国家 地区 国 국가""",
    "language": """language lang languagecode erlanguage locale sprache idioma langue lingua taal język dil bahasa язык
        мова 语言 言語 언어""",
    "device": """device devicename devicemodel devicetype phonemodel gerät appareil dispositivo urządzenie cihaz
        perangkat устройство 设备 端末 기기""",
    "os": "os osversion androidversion iosversion androidosversion operatingsystem betriebssystem",
    "url": "url link permalink",
    "likes": """likes thumbsupcount thumbsup thumbsupcnt totalthumbsup likecount likescount numberoflikes helpful
        helpfulcount helpfulvotes helpfulvotecount foundhelpful votesup voteshelpful votesum upvotes useful
        usefulcount hilfreich utile útil megusta curtidas лайки 点赞数 いいね 좋아요""",
}
LOOSE = 200  # the rank of a name that only ends like a known one

_REVIEW = "review|bewertungs?|rezensions?|avis|commentaire|resena|comentario|avaliacao|recensione|opinii|yorum|ulasan"
_REVIEW += "|отзыва|评论|評論|评价|レビュー|리뷰"
_OF = "of|ofthe|de|del|dela|della|du|da|do|der|des"
_APP = "app|application|aplicacion|aplicativo|uygulama|aplikasi|aplikacji|приложения|应用|アプリ|앱"
_WRITER = "user|customer|consumer|reviewer|author|individual"
_CONTAINER = re.compile("^(?:attributes|data|fields|node|dates|metadata)")
_WRAPPED = re.compile(
    rf"(?P<before>{_REVIEW})?(?P<name>.+?)"
    rf"(?P<after>(?:{_OF})?(?:{_REVIEW}))?(?:utc|gmt|ms|iso|label|15|outof5)?"
)
_WRITERS = re.compile(rf"(?:{_WRITER})s?(rating|stars|starrating|score|country|countrycode|language|locale)")
_APP_VERSION = re.compile(rf".*appversion|(?:{_APP})?(.+?)(?:(?:{_OF})?l?(?:{_APP}))?")
_REPLY_WORD = "reply|response|answer|antwort|reponse|respuesta|resposta|risposta|antwoord|reactie|odpowiedz|yanıtı?"
_REPLY_WORD += "|cevap|balasan|ответ|відповідь|回复|回覆|返信|답변|답글"
_OWNER = "developer|dev|company|business|owner|brand|seller|vendor|support|official|app|our|entwickler|developpeur"
_OWNER += "|desarrollador|desenvolvedor|sviluppatore|ontwikkelaar|dewelopera|gelistirici|pengembang|разработчика"
_OWNER += "|开发者|開発者の?|개발자"
_REPLY = re.compile(
    rf"(?:review)?(?:(?:(?:{_OWNER})s?)?(?:{_REPLY_WORD})(?:(?:from|{_OF}|dello)?(?:{_OWNER})s?)?|(?:{_OWNER})comment)"
    r"(?:text|content|body|message|snippet|comment)?"
)
# Columns that are never taken for the review, however much they look like prose.
_OTHER_PROSE = re.compile("name|author|reviewer|nick|user$|customer$|mail|address|repl|respon|dev|url|link|image")
_HINTS = {
    "reply": f"repl|{_REPLY_WORD}",
    "version": "version|build",
    "rating": "rating|rated|stars?$|score|votedup|recommended",
    "date": "date|time|created|posted|published",
    "title": "title|headline|subject",
    "text": "text|comment|content|body|feedback",
    "country": "country|location|region",
    "language": "lang|locale",
    "device": "device",
    "app": "^(?:app|company|business|brand|product|game)(?:name|title)?$",
    "url": "url|link",
    "likes": "like|helpful|thumb",
}


class Meaning(NamedTuple):
    field: str
    rank: int  # how far down the field's names it comes
    is_explicit: bool = False  # whether it says that it is the review's: "review_rating" beside the app's "stars"


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """ "Review_Text ", "reviewText" and "review.text" are all "reviewtext"."""
    letters = "".join(
        letter for letter in unicodedata.normalize("NFKD", name[:200]) if not "\u0300" <= letter <= "\u036f"
    )
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", letters).casefold()))


_KNOWN = {
    plain(name): Meaning(field, rank) for field, names in _NAMES.items() for rank, name in enumerate(names.split())
}


@lru_cache(maxsize=4096)
def meaning(name: str) -> Meaning | None:
    bare = plain(re.sub(r"\(.*\)", "", name[:200]))  # "Rating (1-5)"
    if found := _KNOWN.get(bare):
        return found
    if found := _unwrapped(bare) or _unwrapped(_CONTAINER.sub("", bare)):
        return found
    if parts := _WRITERS.fullmatch(bare):
        return _KNOWN[parts[1]]._replace(is_explicit=_KNOWN[parts[1]].field == "rating")
    if _REPLY.fullmatch(bare):
        return Meaning("reply", LOOSE if bare != "reply" and re.fullmatch(_REPLY_WORD, bare) else 0)
    if (parts := _APP_VERSION.fullmatch(bare)) and (not parts[1] or _KNOWN.get(parts[1], ("",))[0] == "version"):
        return Meaning("version", LOOSE)
    is_text = re.search("(?:review|comments?|feedback|reviewtext)$", bare) and not _OTHER_PROSE.search(bare)
    return Meaning("text", LOOSE) if is_text and len(name.split()) <= 2 else None


def _unwrapped(bare: str) -> Meaning | None:
    parts = _WRAPPED.fullmatch(bare)
    found = parts and _KNOWN.get(parts["name"])
    if not parts or not found or (parts["after"] and found.field in ("app", "store", "device")):  # "Game review"
        return None
    is_shared = found.field in ("rating", "title", "id", "url", "date") and not re.search("updated|modified", bare)
    return found._replace(is_explicit=is_shared and bool(parts["before"] or parts["after"]))


def field_of(name: str) -> str | None:
    return found.field if (found := meaning(name)) else None


def hinted_field(name: str) -> str | None:
    """Too weak a sign to read a column by, but enough to mention it."""
    if re.search(r"(?:^|[\W_])(?i:id)$|[a-z]I[dD]$", name):
        return "id"
    return next((field for field, hint in _HINTS.items() if re.search(hint, plain(name))), None)


def may_be_text(name: str) -> bool:
    """A survey calls its text the answer or the response."""
    if meaning(name) == Meaning("reply", LOOSE):
        return True
    return field_of(name) in (None, "title") and not _OTHER_PROSE.search(plain(name))


def names_a_person(name: str) -> bool:
    return bool(re.search(rf"(?:{_WRITER}|nick|profile|^name$)(?!.*(?:avatar|image))", plain(name)))


def names_the_subject(name: str) -> bool:
    """Whether the column says which app, product or company a review is of."""
    return field_of(name) == "app" or names_a_company(name)


def names_a_company(name: str) -> bool:
    company = "(?:company|business|businessunit|brand|place|shop)(?:display)?(?:name|title|id|url)?|domain(?:url)?"
    return bool(re.fullmatch(company, plain(name)))
