import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** Unicode, and what Windows, Excel and old Macs save in each country. Rarer ones would only win on short files by luck. */
const ENCODINGS = [
  ...["utf-8", "utf-8-sig", "utf-16", "mac-roman", "cp874", "cp932", "cp949", "gb18030"],
  ...["big5hkscs", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"],
];

/** The text of a file, in whichever encoding it was saved. */
export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  return iconv.decode(bytes, encoding?.replace(/-sig$/i, "") ?? "utf-8");
}
