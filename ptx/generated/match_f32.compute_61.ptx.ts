// Generated from match_f32.cu by `deno task ptx`. Do not edit.
export const digest: string = "3ab4f8f79b9efdd21b5aeed43b21e07ddcd1536e78957d47b32b3a87e503e0c3";
export const ptx: string = `.version 8.0
.target sm_61
.address_size 64
.global .align 4 .u32 MAX_PLANES = 4;
.global .align 4 .u32 BLOCK_WIDTH = 256;
.global .align 4 .u32 PIXELS_PER_THREAD = 2;
.visible .entry match_f32(
.param .align 8 .b8 match_f32_param_0[24],
.param .align 8 .b8 match_f32_param_1[24],
.param .align 4 .b8 match_f32_param_2[80]
)
.maxntid 256,1,1
{
.reg .pred %p<15>;
.reg .b16 %rs<9>;
.reg .f32 %f<228>;
.reg .b32 %r<28>;
.reg .b64 %rd<16>;
ld.param.v2.u32 {%r5,%r6},[match_f32_param_0+8];
ld.param.v2.u32 {%r7,%r8},[match_f32_param_1+8];
ld.param.f32 %f90,[match_f32_param_2+72];
ld.param.f32 %f89,[match_f32_param_2+68];
ld.param.f32 %f88,[match_f32_param_2+64];
ld.param.f32 %f87,[match_f32_param_2+60];
ld.param.f32 %f86,[match_f32_param_2+56];
ld.param.f32 %f85,[match_f32_param_2+52];
ld.param.f32 %f84,[match_f32_param_2+48];
ld.param.f32 %f83,[match_f32_param_2+44];
ld.param.f32 %f82,[match_f32_param_2+40];
ld.param.f32 %f81,[match_f32_param_2+36];
ld.param.f32 %f80,[match_f32_param_2+32];
ld.param.f32 %f78,[match_f32_param_2+24];
ld.param.f32 %f77,[match_f32_param_2+20];
ld.param.f32 %f76,[match_f32_param_2+16];
ld.param.f32 %f74,[match_f32_param_2+8];
ld.param.f32 %f73,[match_f32_param_2+4];
ld.param.f32 %f72,[match_f32_param_2];
ld.param.u64 %rd3,[match_f32_param_1];
ld.param.u64 %rd6,[match_f32_param_0];
mov.u32 %r10,%ctaid.x;
shl.b32 %r11,%r10,9;
mov.u32 %r12,%tid.x;
add.s32 %r13,%r11,%r12;
mov.u32 %r14,%ctaid.y;
cvt.s64.s32 %rd1,%r14;
mul.wide.s32 %rd7,%r5,%r14;
add.s64 %rd8,%rd6,%rd7;
add.s32 %r15,%r6,-1;
min.s32 %r16,%r13,%r15;
mul.wide.s32 %rd9,%r16,16;
add.s64 %rd4,%rd8,%rd9;
ld.global.nc.v4.f32 {%f92,%f93,%f94,%f95},[%rd4];
add.s32 %r17,%r13,256;
min.s32 %r18,%r17,%r15;
mul.wide.s32 %rd10,%r18,16;
add.s64 %rd5,%rd8,%rd10;
ld.global.nc.v4.f32 {%f96,%f97,%f98,%f99},[%rd5];
sub.rn.ftz.f32 %f100,%f92,%f72;
mul.rn.ftz.f32 %f103,%f100,%f76;
setp.eq.f32 %p1,%f103,0f00000000;
mov.f32 %f223,0f00000000;
mov.f32 %f222,%f223;
@%p1 bra $L0_2;
abs.f32 %f108,%f103;
lg2.approx.ftz.f32 %f107,%f108;
mul.rn.ftz.f32 %f109,%f88,%f107;
ex2.approx.ftz.f32 %f222,%f109;
$L0_2:
neg.f32 %f125,%f222;
setp.lt.f32 %p2,%f103,0f00000000;
selp.f32 %f115,%f125,%f222,%p2;
fma.rn.ftz.f32 %f114,%f115,%f84,%f80;
sub.rn.ftz.f32 %f118,%f93,%f73;
mul.rn.ftz.f32 %f121,%f118,%f77;
setp.eq.f32 %p3,%f121,0f00000000;
@%p3 bra $L0_4;
abs.f32 %f127,%f121;
lg2.approx.ftz.f32 %f126,%f127;
mul.rn.ftz.f32 %f128,%f89,%f126;
ex2.approx.ftz.f32 %f223,%f128;
$L0_4:
neg.f32 %f144,%f223;
setp.lt.f32 %p4,%f121,0f00000000;
mov.f32 %f224,0f00000000;
selp.f32 %f134,%f144,%f223,%p4;
fma.rn.ftz.f32 %f133,%f134,%f85,%f81;
sub.rn.ftz.f32 %f137,%f94,%f74;
mul.rn.ftz.f32 %f140,%f137,%f78;
setp.eq.f32 %p5,%f140,0f00000000;
@%p5 bra $L0_6;
abs.f32 %f146,%f140;
lg2.approx.ftz.f32 %f145,%f146;
mul.rn.ftz.f32 %f147,%f90,%f145;
ex2.approx.ftz.f32 %f224,%f147;
$L0_6:
neg.f32 %f160,%f224;
setp.lt.f32 %p6,%f140,0f00000000;
selp.f32 %f153,%f160,%f224,%p6;
fma.rn.ftz.f32 %f152,%f153,%f86,%f82;
fma.rn.ftz.f32 %f156,%f95,%f87,%f83;
setp.ge.s32 %p7,%r13,%r6;
cvt.s64.s32 %rd11,%r7;
mul.lo.s64 %rd12,%rd11,%rd1;
cvta.to.global.u64 %rd13,%rd3;
add.s64 %rd14,%rd13,%rd12;
mul.wide.s32 %rd15,%r13,16;
add.s64 %rd2,%rd14,%rd15;
@%p7 bra $L0_8;
st.global.v4.f32 [%rd2],{%f114,%f133,%f152,%f156};
$L0_8:
sub.rn.ftz.f32 %f161,%f96,%f72;
mul.rn.ftz.f32 %f164,%f161,%f76;
setp.eq.f32 %p8,%f164,0f00000000;
mov.f32 %f226,0f00000000;
mov.f32 %f225,%f226;
@%p8 bra $L0_10;
abs.f32 %f169,%f164;
lg2.approx.ftz.f32 %f168,%f169;
mul.rn.ftz.f32 %f170,%f88,%f168;
ex2.approx.ftz.f32 %f225,%f170;
$L0_10:
neg.f32 %f186,%f225;
setp.lt.f32 %p9,%f164,0f00000000;
selp.f32 %f176,%f186,%f225,%p9;
fma.rn.ftz.f32 %f175,%f176,%f84,%f80;
sub.rn.ftz.f32 %f179,%f97,%f73;
mul.rn.ftz.f32 %f182,%f179,%f77;
setp.eq.f32 %p10,%f182,0f00000000;
@%p10 bra $L0_12;
abs.f32 %f188,%f182;
lg2.approx.ftz.f32 %f187,%f188;
mul.rn.ftz.f32 %f189,%f89,%f187;
ex2.approx.ftz.f32 %f226,%f189;
$L0_12:
neg.f32 %f205,%f226;
setp.lt.f32 %p11,%f182,0f00000000;
mov.f32 %f227,0f00000000;
selp.f32 %f195,%f205,%f226,%p11;
fma.rn.ftz.f32 %f194,%f195,%f85,%f81;
sub.rn.ftz.f32 %f198,%f98,%f74;
mul.rn.ftz.f32 %f201,%f198,%f78;
setp.eq.f32 %p12,%f201,0f00000000;
@%p12 bra $L0_14;
abs.f32 %f207,%f201;
lg2.approx.ftz.f32 %f206,%f207;
mul.rn.ftz.f32 %f208,%f90,%f206;
ex2.approx.ftz.f32 %f227,%f208;
$L0_14:
neg.f32 %f221,%f227;
setp.lt.f32 %p13,%f201,0f00000000;
selp.f32 %f214,%f221,%f227,%p13;
fma.rn.ftz.f32 %f213,%f214,%f86,%f82;
fma.rn.ftz.f32 %f217,%f99,%f87,%f83;
setp.ge.s32 %p14,%r17,%r6;
@%p14 bra $L0_16;
st.global.v4.f32 [%rd2+4096],{%f175,%f194,%f213,%f217};
$L0_16:
ret;
}
`;
